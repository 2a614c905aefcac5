import { posix } from 'node:path';
import type { PathClassifier } from '../model/paths.js';
import { escapeRegExp, mentions } from '../model/text.js';
import type { Tree } from '../model/tree.js';
import { stemOf } from './other-cases.js';

const MAX_FILES = 200;

/**
 * The changed data files that look like production by their paths, but that only tests read, such as
 * `src/__corpus__/limit.json`. A file counts when a test names it or its folder, and nothing else does.
 */
export function dataOfTests(fix: Tree, changed: readonly string[], paths: PathClassifier): string[] {
  // When no code changes, the data is the fix, whoever reads it.
  if (!changed.some(paths.isProductCode)) return [];
  const data = changed.filter(
    (path) =>
      fix.has(path) && paths.isProduction(path) && !paths.isCodeFile(path) && !paths.isAlwaysProduction(path),
  );
  if (data.length === 0 || data.length > MAX_FILES) return [];
  const readers = fix.paths.filter((path) => paths.isCodeFile(path) || paths.isManifest(path));
  const answers = new Map<string, string[]>();
  const readersOf = (name: string): string[] => {
    const found = answers.get(name) ?? readers.filter((file) => mentions(fix.read(file) ?? '', name));
    answers.set(name, found);
    return found;
  };
  const inputs = new Set(
    changed.filter((path) => paths.isTestSide(path) && !paths.isCodeFile(path)).map(stemOf),
  );
  return data.filter((path) => {
    if (!standsApart(path, fix, paths)) return false;
    const folder = posix.basename(posix.dirname(path));
    // The expected output of an input often lies in a folder such as `result`, a word that any code uses.
    const folderReaders = inputs.has(stemOf(path))
      ? readersOf(folder).filter((file) => namesAsPath(fix.read(file) ?? '', folder))
      : readersOf(folder);
    const naming = [...readersOf(posix.basename(path)), ...folderReaders];
    return naming.length > 0 && naming.every(paths.isTestSide);
  });
}

function namesAsPath(text: string, folder: string): boolean {
  return new RegExp(`["'\`/]${escapeRegExp(folder)}["'\`/]|\\s${escapeRegExp(folder)}/\\S`).test(text);
}

/** Beside production code or a manifest, a file may be loaded by a tool or under a computed name. */
function standsApart(path: string, fix: Tree, paths: PathClassifier): boolean {
  const folder = posix.dirname(path);
  const neighbours = fix.paths.filter((other) => posix.dirname(other) === folder);
  return (
    folder !== '.' &&
    !paths.isNeverRun(path) &&
    !neighbours.some((other) => paths.isProductCode(other) || paths.isManifest(other))
  );
}
