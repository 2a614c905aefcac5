import { posix } from 'node:path';
import type { TestSide } from '../../../model/paths.js';
import { foldersAbove } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { parsePython } from '../syntax.js';
import { importsOf, modulesOf, resolveImport } from './imports.js';
import { fileOfModule, packageRootOf } from './modules.js';

/** What test files load. Production code is followed only as far as its packages export it. */
export interface Closure {
  /** The test files, their conftests and their helpers. */
  testSide: string[];
  production: string[];
  /** The project's own modules, each cut to its outermost package. */
  ownModules: string[];
  /** The top-level names that the test side imports from elsewhere. */
  external: string[];
}

export function conftestsOf(tree: Tree, files: readonly string[]): string[] {
  const paths = files.flatMap(foldersAbove).map((folder) => posix.join(folder, 'conftest.py'));
  return [...new Set(paths)].filter((path) => tree.has(path));
}

export async function closureOf(
  tree: Tree,
  roots: readonly string[],
  files: readonly string[],
  isTestSide: TestSide,
): Promise<Closure> {
  const packages = files.flatMap(foldersAbove).map((folder) => posix.join(folder, '__init__.py'));
  const reached = new Set([
    ...files,
    ...conftestsOf(tree, files),
    ...packages.filter((path) => tree.has(path)),
  ]);
  const searched = [
    ...new Set([...[...reached].filter(isTestSide).map((path) => packageRootOf(tree, path)), ...roots]),
  ];
  const ownModules = new Set<string>();
  const external = new Set<string>();
  for (const path of reached) {
    if (!isTestSide(path) && !path.endsWith('__init__.py')) continue;
    const text = tree.read(path) ?? '';
    for (const module of [...importsOf(await parsePython(path, text)).flatMap(modulesOf), ...namedIn(text)]) {
      const file = resolveImport(tree, searched, path, module);
      if (file) reached.add(file);
      if (module.startsWith('.')) continue;
      const outermost = prefixesOf(module).find((prefix) => fileOfModule(tree, searched, prefix));
      if (outermost === undefined && isTestSide(path)) external.add(module.replace(/\..*/, ''));
      if (outermost !== undefined && file && !isTestSide(file)) ownModules.add(outermost);
    }
  }
  return {
    testSide: [...reached].filter(isTestSide),
    production: [...reached].filter((path) => !isTestSide(path)),
    ownModules: [...ownModules],
    external: [...external],
  };
}

/** The modules that pytest imports by their names. */
function namedIn(text: string): string[] {
  const lists = text.matchAll(
    /^pytest_plugins\b[^=]*=\s*(\[[^\]]*|\([^)]*|.*)|importorskip\(\s*(['"][\w.]+['"])/gm,
  );
  return [...lists].flatMap(
    ([, plugins, optional]) => (plugins ?? optional)?.match(/(?<=['"])[\w.]+(?=['"])/g) ?? [],
  );
}

function prefixesOf(module: string): string[] {
  return module.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.'));
}
