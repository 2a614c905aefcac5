import { applyEdits } from './edit.js';
import { descendantsOf, isIdentifier, type SourceFile, type SyntaxNode } from './node.js';

/**
 * Renames identifiers, from each key of `names` to its value, leaving strings and comments alone. It knows
 * no scopes: `isRenamed` can spare some, such as the names of the tests.
 */
export function renameIdentifiers(
  file: SourceFile,
  names: ReadonlyMap<string, string>,
  isRenamed: (identifier: SyntaxNode) => boolean = () => true,
): string {
  const edits = descendantsOf(file.root).flatMap((node) => {
    const text = isIdentifier(node) ? names.get(node.text) : undefined;
    return text !== undefined && isRenamed(node) ? [{ start: node.start, end: node.end, text }] : [];
  });
  return applyEdits(file.text, edits);
}
