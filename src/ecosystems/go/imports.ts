import { posix } from 'node:path';
import { applyInOrder } from '../../syntax/edit.js';
import { descendantsOf, fieldOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import { importsOf } from './packages.js';
import { localsAt } from './scopes.js';

/** The package's own name is not in the file, so it is guessed from its path. */
export function likelyNames(importPath: string): string[] {
  const last = posix.basename(importPath.replace(/[./]v\d+$/, ''));
  return [posix.basename(importPath), last.replace(/^go-|[-.]go$/g, '').replaceAll('-', '')];
}

/** Go refuses a file with an import that is missing, unused or repeated. */
export function withMendedImports(
  file: SourceFile,
  before: SourceFile,
  sources: readonly SourceFile[],
): string {
  const [used, usedBefore] = [qualifiersIn(file), qualifiersIn(before)];
  const known = new Set([...usedBefore, ...sources.flatMap((source) => [...qualifiersIn(source)])]);
  // An import whose name was never seen in use has been guessed wrongly, and is left alone.
  const named = (one: SourceFile): { spec: SyntaxNode; name: string }[] =>
    importsOf(one).flatMap(({ spec, path }) => {
      const alias = fieldOf(spec, 'name')?.text;
      const name = (alias ? [alias] : likelyNames(path)).find((guess) => known.has(guess));
      return name ? [{ spec, name }] : [];
    });
  const imported = new Set<string>();
  const spare: SyntaxNode[] = [];
  for (const { spec, name } of named(file)) {
    if (!used.has(name) || imported.has(name)) spare.push(spec);
    else imported.add(name);
  }
  const missing: SyntaxNode[] = [];
  for (const { spec, name } of sources.flatMap(named)) {
    if (!used.has(name) || usedBefore.has(name) || imported.has(name)) continue;
    imported.add(name);
    missing.push(spec);
  }
  const start = file.root.children.find(({ type }) => type === 'package_clause')?.end ?? 0;
  return applyInOrder(file.text, [
    ...missing.map((spec) => ({ start, end: start, text: `\nimport ${spec.text}` })),
    ...spare.map((spec) => ({ ...removableOf(spec), text: '' })),
  ]);
}

/** Outside parentheses, an import cannot go without its keyword. */
export function removableOf(spec: SyntaxNode): SyntaxNode {
  return spec.parent?.type === 'import_declaration' ? spec.parent : spec;
}

function qualifiersIn({ root }: SourceFile): Set<string> {
  const isQualifier = (node: SyntaxNode): boolean =>
    node.field === 'package' ||
    (node.field === 'operand' &&
      node.parent?.type === 'selector_expression' &&
      !localsAt(node).has(node.text));
  return new Set(
    descendantsOf(root, 'identifier', 'package_identifier')
      .filter(isQualifier)
      .map(({ text }) => text),
  );
}
