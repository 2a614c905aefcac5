import { posix } from 'node:path';
import { groupBy } from '../../../model/collections.js';
import { foldersAbove, isWithin, type PathClassifier } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { parsePython } from '../syntax.js';
import { holdsTests } from '../test-files.js';
import { importsOf, modulesOf, resolveImport } from './imports.js';
import { packageRootOf } from './modules.js';

// Such code serves the tests or the developers, so its imports say nothing about the product.
const SERVES_TESTS =
  /(?:^|[/_])(?:run|conf)?test|fixture|factories|mock|fake|bench|fuzz|^(?:examples?|scripts?|tools?)\/|(?:^|\/)(?:setup|noxfile|tasks|manage)\.py$/i;

/** The modules that look like tests or prose, but that production code imports or a package ships. */
export async function usedInProduction(fix: Tree, byName: PathClassifier): Promise<string[]> {
  const modules = fix.paths.filter((path) => path.endsWith('.py'));
  const doubtful = modules.filter((path) => !byName.isProduction(path) && !path.endsWith('conftest.py'));
  const byPackage = groupBy(doubtful, (path) => productionPackageOf(fix, path, byName));
  // A test folder that is part of no package is the project's tests, whoever imports it.
  const outside = (byPackage.get(undefined) ?? []).filter((path) => !byName.testRootOf(path));
  byPackage.delete(undefined);
  const importable = [...outside.filter((path) => !holdsTests(path, fix, byName)), ...byPackage.values()];
  const importers = modules.filter((path) => byName.isProduction(path) && !SERVES_TESTS.test(path));
  const imported = await importedBy(importers, new Set(importable.flat()), fix, byName);
  const shipped = [...byPackage.values()].flatMap((files) =>
    shippedAmong(
      files.filter((path) => !imported.includes(path)),
      fix,
      byName,
    ),
  );
  return [...imported, ...shipped];
}

/** The outermost package around a file, if it is the product's. */
function productionPackageOf(tree: Tree, path: string, { isProduction }: PathClassifier): string | undefined {
  const folder = foldersAbove(path).findLast((one) => one !== '.' && tree.has(`${one}/__init__.py`));
  const isProduct = folder && isProduction(`${folder}/__init__.py`) && !/^test/i.test(posix.basename(folder));
  return isProduct ? folder : undefined;
}

/** A package with no tests of its own ships everything. Otherwise only prose and a `test` package without tests are API. */
function shippedAmong(files: readonly string[], tree: Tree, byName: PathClassifier): string[] {
  const tests = files.filter((path) => byName.hasTestName(path) && holdsTests(path, tree, byName));
  return files.filter((path) => {
    const root = byName.testRootOf(path);
    if (root === undefined) return tests.length === 0 || !byName.isTestSide(path);
    const inside = files.filter((other) => isWithin(other, root));
    const isApi = tests.length === 0 || posix.basename(root) === 'test';
    return isApi && tree.has(`${root}/__init__.py`) && !inside.some((one) => holdsTests(one, tree, byName));
  });
}

async function importedBy(
  importers: readonly string[],
  candidates: ReadonlySet<string>,
  tree: Tree,
  byName: PathClassifier,
): Promise<string[]> {
  if (candidates.size === 0) return [];
  const names = [...candidates].flatMap((path) => path.slice(0, -'.py'.length).split('/'));
  const suspicious = [...new Set(names)].filter(
    (name) => /^\w+$/.test(name) && !(byName.isProduction(`${name}/_`) && byName.isProduction(`${name}.py`)),
  );
  // Parsing is slow, so only a file whose imports hold such a name is parsed.
  const mayImport = new RegExp(`^(?:from|import) (?:.*|.*\\([^)]*)\\b(?:${suspicious.join('|')})\\b`, 'm');
  const roots = [...new Set([...candidates].map((path) => packageRootOf(tree, path))), '.', 'src'];
  const reached = new Set(importers);
  for (const path of reached) {
    const text = tree.read(path) ?? '';
    if (!candidates.has(path) && !mayImport.test(text)) continue;
    const source = await parsePython(path, text);
    // An import inside a function, as in `def selftest()`, is not needed to use the package.
    const atTop = importsOf(source).filter(({ node }) => node.parent === source.root);
    for (const module of atTop.flatMap(modulesOf)) {
      const file = resolveImport(tree, roots, path, module);
      if (file && candidates.has(file) && !isAmongTests(file, tree, byName)) reached.add(file);
    }
  }
  return [...reached].filter((path) => candidates.has(path));
}

function isAmongTests(path: string, tree: Tree, byName: PathClassifier): boolean {
  return byName.testRootOf(path) !== undefined && holdsTests(path, tree, byName);
}
