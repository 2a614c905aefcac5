import { posix } from 'node:path';
import type { PathClassifier } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';

const DECLARES_TESTS = /^[ \t]*(?:async )?def test/m;
// A class may get its tests from its base, or from a plugin.
const DECLARES_CLASS = /^class \w*Test|^class \w+\([^)]*(?:Test|Suite)/m;
const SUPPORT_FILE = /(?:^|\/)(?:conftest|__init__)\.py$/;
const DATA_FOLDER = /^_?(?:fixtures?|(?:test[-_]?)?data|resources|samples|inputs)$/;

/** Whether a runner should be given this file. */
export function holdsTests(path: string, tree: Tree, paths: PathClassifier): boolean {
  if (!path.endsWith('.py') || !paths.isTestSide(path) || SUPPORT_FILE.test(path)) return false;
  const text = tree.read(path) ?? '';
  if (isData(path, text, paths)) return false;
  const declaresTests = DECLARES_TESTS.test(text);
  // unittest finds `testlist.py` too.
  return paths.hasTestName(path) || /(?:^|\/)test(?!ing|case|s?\.)\w+\.py$/.test(path)
    ? declaresTests || DECLARES_CLASS.test(text)
    : declaresTests && !/mixin|base/i.test(posix.basename(path));
}

/** Such a script does nothing unless a runner is given it. */
export function onlyDeclaresTests(text: string): boolean {
  return DECLARES_TESTS.test(text) && !/__main__|^[\w.]*(?:test|main|run)\w*\(/m.test(text);
}

/** `tests/data/test_x.py` is another test's input, unless it imports a package such as `shop.data`, which it tests. */
function isData(path: string, text: string, { testRootOf }: PathClassifier): boolean {
  const root = testRootOf(path);
  if (root === undefined) return false;
  return posix
    .relative(posix.dirname(root), posix.dirname(path))
    .split('/')
    .filter((folder) => DATA_FOLDER.test(folder))
    .some((folder) => !new RegExp(`^(?:from|import) (?!tests?\\b)\\w.*[. ]${folder}\\b`, 'm').test(text));
}
