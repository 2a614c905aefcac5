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
}

/** From each relative import that leads nowhere in the snapshot to one that leads to the same file. */
export function movedImports(
  path: string,
  text: string,
  { fix, snapshot, moves }: Relocation,
): Map<string, string> {
  const folder = posix.dirname(path);
  const pairs = importsOf(path, text).flatMap((specifier): [string, string][] => {
    const target = posix.join(folder, specifier);
    const atFix =
      specifier.startsWith('.') && !resolveFile(snapshot, target) ? resolveFile(fix, target) : undefined;
    // git does not see a move in a file that was rewritten as it became TypeScript.
    const here =
      atFix &&
      (moves.get(atFix) ??
        resolveFile(snapshot, atFix.replace(/\.\w+$/, '')) ??
        namesake(atFix, fix, snapshot));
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

/** Finds the snapshot's only script of the same name that the fix no longer has. */
function namesake(path: string, fix: Tree, snapshot: Tree): string | undefined {
  const stem = (file: string): string => posix.basename(file).replace(/\.[cm]?[jt]sx?$/, '');
  const found = snapshot.paths.filter((file) => stem(file) === stem(path) && !fix.has(file));
  return found.length === 1 ? found[0] : undefined;
}
