import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { applyEdits, type TextEdit } from '../../../syntax/edit.js';
import { descendantsOf, fieldOf, partsOf, type SourceFile, type SyntaxNode } from '../../../syntax/node.js';
import { resolveFile } from '../imports/closure.js';
import { importsOf } from '../imports/imports.js';

export interface Relocation {
  fix: Tree;
  snapshot: Tree;
  moves: ReadonlyMap<string, string>;
  isTestSide(path: string): boolean;
}

/** From each relative import that leads nowhere in the snapshot to one that leads to the same file. */
export function movedImports(path: string, text: string, relocation: Relocation): Map<string, string> {
  const { fix, snapshot } = relocation;
  const folder = posix.dirname(path);
  const pairs = importsOf(path, text).flatMap((specifier): [string, string][] => {
    const target = posix.join(folder, specifier);
    const atFix =
      specifier.startsWith('.') && !resolveFile(snapshot, target) ? resolveFile(fix, target) : undefined;
    const here = atFix && formerPathOf(atFix, relocation);
    return here ? [[specifier, posix.relative(folder, here).replace(/^(?!\.\.\/)/, './')]] : [];
  });
  return new Map(pairs);
}

export function withSpecifiers(file: SourceFile, specifiers: ReadonlyMap<string, string>): string {
  const edits = descendantsOf(file.root, 'string').flatMap(({ start, end, text }): TextEdit[] => {
    const specifier = specifiers.get(text.slice(1, -1));
    return specifier === undefined ? [] : [{ start, end, text: JSON.stringify(specifier) }];
  });
  return applyEdits(file.text, edits);
}

/**
 * Node refuses a whole module for one named import that it cannot find, as with a younger export or most
 * exports of CommonJS. This reads the project's exports at run time instead, on the same lines.
 */
export function withLenientImports(file: SourceFile, isOwn: (specifier: string) => boolean): string {
  const edits = descendantsOf(file.root, 'import_statement').flatMap((node, index): TextEdit[] => {
    const source = fieldOf(node, 'source')?.text ?? '';
    const names = descendantsOf(node, 'import_specifier').filter(({ text }) => !text.startsWith('type '));
    if (!isOwn(source.slice(1, -1)) || names.length === 0 || node.text.startsWith('import type ')) return [];
    const module = `firstfailModule${index}`;
    const byDefault = partsOf(partsOf(node)[0]).find(({ type }) => type === 'identifier');
    const bindings = [
      ...(byDefault ? [`${byDefault.text} = ${module}.default`] : []),
      ...names.map((name) => bindingOf(name, module)),
    ];
    const text = `import * as ${module} from ${source}; const ${bindings.join(', ')};${node.text.replace(/[^\n]/g, '')}`;
    return [{ start: node.start, end: node.end, text }];
  });
  return applyEdits(file.text, edits);
}

function bindingOf(specifier: SyntaxNode, module: string): string {
  const name = fieldOf(specifier, 'name')?.text;
  return `${fieldOf(specifier, 'alias')?.text ?? name} = ${module}.${name} ?? ${module}.default?.${name}`;
}

/** A test often has the name of its module, and importing it would run old tests in place of the carried one. */
function formerPathOf(path: string, { fix, snapshot, moves, isTestSide }: Relocation): string | undefined {
  const stem = (file: string): string => posix.basename(file).replace(/\.[cm]?[jt]sx?$/, '');
  const isAlike = (file: string | undefined): boolean =>
    file !== undefined && isTestSide(file) === isTestSide(path);
  // git does not see a move in a file that was rewritten as it became TypeScript.
  const moved = [moves.get(path), resolveFile(snapshot, path.replace(/\.\w+$/, ''))].find(isAlike);
  if (moved) return moved;
  const namesakes = snapshot.paths.filter(
    (file) => stem(file) === stem(path) && !fix.has(file) && isAlike(file),
  );
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
