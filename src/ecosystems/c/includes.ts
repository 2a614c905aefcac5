import { posix } from 'node:path';
import { getOrCompute, groupBy } from '../../model/collections.js';
import type { PathClassifier } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';
import { HEADER, isSource } from './syntax.js';

export const INCLUDE: RegExp = /^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]/gm;
// A project may bring its own for another platform, in a folder that is not searched here.
const STANDARD_HEADER =
  /^(?:sys\/.*|(?:std\w+|string|strings|assert|ctype|errno|float|inttypes|limits|locale|math|signal|time|unistd|wchar|dirent|fcntl|getopt|pthread|regex)\.h)$/;
const MAX_FILES = 400;
const byName = new WeakMap<Tree, Map<string, string[]>>();

/** What some files include, at any depth. */
export interface Includes {
  files: string[];
  /** Where the compiler must look to find them. */
  folders: string[];
  /** Every name that test-side files include, found or not. */
  named: string[];
}

/** The project's file that an `#include` most likely means. */
export function includedFile(tree: Tree, from: string, name: string): string | undefined {
  const beside = posix.join(posix.dirname(from), name);
  if (tree.has(beside)) return beside;
  if (STANDARD_HEADER.test(name)) return undefined;
  const index = getOrCompute(byName, tree, () => groupBy(tree.paths, (path) => posix.basename(path)));
  const matches = (index.get(posix.basename(name)) ?? []).filter((path) => `/${path}`.endsWith(`/${name}`));
  return matches.sort((a, b) => a.length - b.length)[0];
}

export function includesOf(
  tree: Tree,
  starts: readonly string[],
  { isTestSide }: Pick<PathClassifier, 'isTestSide'>,
): Includes {
  const [files, folders, named] = [new Set(starts), new Set<string>(), new Set<string>()];
  for (const from of files) {
    for (const [, , name = ''] of (tree.read(from) ?? '').matchAll(INCLUDE)) {
      const path = includedFile(tree, from, name);
      if (isTestSide(from)) named.add(name);
      if (path === undefined || files.size >= MAX_FILES) continue;
      files.add(path);
      if (`/${path}`.endsWith(`/${name}`)) folders.add(posix.join(path.slice(0, -name.length), '.'));
    }
  }
  return {
    files: [...files].filter((path) => !starts.includes(path)),
    folders: [...folders],
    named: [...named],
  };
}

/** The source files that are named after these headers, and so are likely to define what they declare. */
export function sourcesOfHeaders(tree: Tree, headers: readonly string[]): string[] {
  const stemOf = (path: string): string => posix.basename(path, posix.extname(path));
  const stems = new Set(headers.filter((path) => HEADER.test(path)).map(stemOf));
  return tree.paths.filter((path) => isSource(path) && stems.has(stemOf(path)));
}

/** Files that look like tests, but that production code includes, or that only have a name such as `testament.c`. */
export async function cUsedInProduction(fix: Tree, byName: PathClassifier): Promise<string[]> {
  const code = fix.paths.filter((path) => isSource(path) || HEADER.test(path));
  const onlyByName = code.filter((path) => byName.hasTestName(path) && byName.testRootOf(path) === undefined);
  const misnamed = onlyByName.filter(
    (path) => isSource(path) && !/\bmain\s*\(|TEST|\b[tT]est\w*\s*\(/.test(fix.read(path) ?? ''),
  );
  const library = code.filter((path) => byName.isImplementation(path) && /^(?:src|lib|include)\//.test(path));
  const included = library.flatMap((from) => {
    // An include that depends on a condition is often there only for the tests.
    const text = (fix.read(from) ?? '').replace(/^#\s*if.*TEST[\s\S]*?^#\s*endif/gim, '');
    return [...text.matchAll(INCLUDE)].flatMap(([, , name = '']) => {
      const path = posix.join(posix.dirname(from), name);
      return fix.has(path) && byName.isTestSide(path) ? [path] : [];
    });
  });
  return [...misnamed, ...included];
}
