import { posix } from 'node:path';
import picomatch from 'picomatch';
import { groupBy } from '../../model/collections.js';
import { isWithin, type PathClassifier } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';
import { ORDINARY_FOLDER, SERVES_TESTS } from '../compiled/test-support.js';
import { folderOf, importPathsIn, isGoTest, moduleAround } from './packages.js';

const TEST_LIBRARY = /^testing$|\/(?:testify|ginkgo|gomega|gomock)\b/;
const NOT_IN_THE_BUILD = /^\/\/go:build (?:ignore|tools|\w*test\w*|e2e|integration)$/m;
const INTERNAL = /(?:^|\/)internal(?:\/|$)/;

/** The test-like files that production code reaches. */
export async function goUsedInProduction(fix: Tree, byName: PathClassifier): Promise<string[]> {
  return followImports(fix, byName).used.filter((path) => !byName.isProduction(path) && !isGoTest(path));
}

/** The folders of the internal packages that production code does not reach. */
export function unusedFoldersOf(fix: Tree, paths: PathClassifier): Set<string> {
  return new Set(followImports(fix, paths).unreached.filter((folder) => INTERNAL.test(folder)));
}

/** Starts from the commands and the public packages. */
function followImports(fix: Tree, byName: PathClassifier): { used: string[]; unreached: string[] } {
  const sources = fix.paths.filter(
    (path) => path.endsWith('.go') && !isGoTest(path) && !/(?:^|\/)vendor\//.test(path),
  );
  const packages = groupBy(sources, (path) => posix.dirname(path));
  const modules = fix.paths
    .filter((path) => posix.basename(path) === 'go.mod')
    .flatMap((path) => moduleAround(fix, posix.dirname(path)) ?? []);
  const isEntrance = ([folder, files]: [string, string[]]): boolean =>
    byName.isProduction(`${folder}/`.replace(ORDINARY_FOLDER, '').concat('code.go')) &&
    !SERVES_TESTS.test(folder) &&
    (!INTERNAL.test(folder) || /^package main\b/m.test(fix.read(files[0] ?? '') ?? ''));

  const reached = new Set([...packages].filter(isEntrance).map(([folder]) => folder));
  const used: string[] = [];
  for (const folder of reached) {
    for (const path of packages.get(folder) ?? []) {
      const text = fix.read(path) ?? '';
      const imports = importPathsIn(text);
      if (imports.some((name) => TEST_LIBRARY.test(name)) || NOT_IN_THE_BUILD.test(text)) continue;
      used.push(path, ...embeddedBy(text, folder, fix));
      for (const imported of imports.flatMap((name) => modules.flatMap((one) => folderOf(one, name) ?? [])))
        reached.add(imported);
    }
  }
  return {
    used: [...new Set(used)],
    unreached: [...packages.keys()].filter((folder) => !reached.has(folder)),
  };
}

function embeddedBy(text: string, folder: string, fix: Tree): string[] {
  const patterns = [...text.matchAll(/^[ \t]*\/\/go:embed (.+)/gm)]
    .flatMap(([, list = '']) => list.match(/"[^"]+"|`[^`]+`|\S+/g) ?? [])
    .map((pattern) => pattern.replace(/^["`]?(?:all:)?|["`]$/g, ''))
    .filter((pattern) => pattern !== '');
  if (patterns.length === 0) return [];
  // A pattern that names a folder embeds all that is below it.
  const matches = picomatch([...patterns, ...patterns.map((pattern) => `${pattern}/**`)], { dot: true });
  return fix.paths.filter((path) => isWithin(path, folder) && matches(posix.relative(folder, path)));
}
