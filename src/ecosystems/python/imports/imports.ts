import { posix } from 'node:path';
import { getOrCompute } from '../../../model/collections.js';
import type { Tree } from '../../../model/tree.js';
import { descendantsOf, fieldOf, type SourceFile, type SyntaxNode } from '../../../syntax/node.js';
import { fileOfModule } from './modules.js';

export interface ImportedName {
  node: SyntaxNode;
  name: string;
  alias: string | undefined;
}

export interface ImportStatement {
  node: SyntaxNode;
  /** With its leading dots. Undefined in a plain `import`, whose names are modules. */
  from: string | undefined;
  /** Empty in `from module import *`. */
  names: ImportedName[];
}

// Every variant of every snapshot asks about the same files.
const known = new WeakMap<SourceFile, readonly ImportStatement[]>();

export function importsOf(file: SourceFile): readonly ImportStatement[] {
  return getOrCompute(known, file, () => statementsIn(file));
}

function statementsIn({ root }: SourceFile): ImportStatement[] {
  return descendantsOf(root, 'import_statement', 'import_from_statement').map((node) => ({
    node,
    from: fieldOf(node, 'module_name')?.text,
    names: node.children
      .filter(({ field }) => field === 'name')
      .map((item) => ({
        node: item,
        name: (item.type === 'aliased_import' ? fieldOf(item, 'name') : item)?.text ?? '',
        alias: fieldOf(item, 'alias')?.text,
      })),
  }));
}

/** What a statement may load. A name after `from` may be a module too. */
export function modulesOf({ from, names }: ImportStatement): string[] {
  return from === undefined
    ? names.map(({ name }) => name)
    : [from, ...names.map(({ name }) => below(from, name))];
}

export function below(module: string, name: string): string {
  return module.endsWith('.') ? module + name : `${module}.${name}`;
}

/** `module` may be relative to `importer`. */
export function resolveImport(
  tree: Tree,
  roots: readonly string[],
  importer: string,
  module: string,
): string | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  if (dots === 0) return fileOfModule(tree, roots, module);
  return fileOfModule(tree, [posix.join(importer, '../'.repeat(dots))], module.slice(dots));
}
