import { languageOf } from '../../ecosystems/table.js';
import { groupBy } from '../../model/collections.js';
import { blankNodes } from '../../syntax/edit.js';
import { descendantsOf, isKind, type SourceFile, type SyntaxNode } from '../../syntax/node.js';

const OPTION_OR_CASE = /^(?:keyword_argument|pair|keyed_element|\w+_case|case_clause|match_arm|switch_rule)$/;

/** Whether it is an option, a row or a case, which needs nothing in its place when it is left out. */
export function isItem({ type, isNamed, parent }: SyntaxNode): boolean {
  return isNamed && (OPTION_OR_CASE.test(type) || isKind(parent, 'list') || parent?.type === 'literal_value');
}

/** Gives a function that leaves the same parts out of any version of the file whose lines have not moved. */
export function withoutParts(model: SourceFile, parts: readonly SyntaxNode[]): (file: SourceFile) => string {
  const keyOf = ({ line, type }: SyntaxNode): string => `${line} ${type}`;
  const lines = new Set(parts.map(({ line }) => line));
  const alikeIn = ({ root }: SourceFile): Map<string, SyntaxNode[]> =>
    groupBy(
      descendantsOf(root).filter(({ line }) => lines.has(line)),
      keyOf,
    );
  const inModel = alikeIn(model);
  const places = parts.map((part) => ({
    key: keyOf(part),
    index: inModel.get(keyOf(part))?.indexOf(part) ?? 0,
  }));
  const filler = languageOf(model.path)?.tests.filler;
  return (file) => {
    // A commit's own version of a helper has other parts in those places.
    if (file.text.split('\n').length !== model.text.split('\n').length) return file.text;
    const here = alikeIn(file);
    const nodes = places.flatMap(({ key, index }) => here.get(key)?.[index] ?? []);
    return blankNodes(file, nodes, (node) => (!isItem(node) && filler?.(node)) || '');
  };
}
