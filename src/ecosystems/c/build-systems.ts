import { posix } from 'node:path';
import { foldersAbove } from '../../model/paths.js';
import { byVersion } from '../../model/text.js';
import type { Tree } from '../../model/tree.js';
import { UNKNOWN } from '../../own-way/shell.js';
import type { Project } from '../ecosystem.js';

/** One way to build a commit. shims/c-build.cjs has a module for each `name`. */
export interface BuildSystem {
  name: 'cmake' | 'meson' | 'autotools' | 'make' | 'none';
  /** The file that shows it, in the folder where the build starts. */
  file: string;
  /** What turns its tests on. */
  options: string[];
}

export const BUILD_FILE: RegExp =
  /(?:^|\/)(?:CMakeLists\.txt|[\w-]+\.(?:cmake|mk)|meson\.(?:build|options)|meson_options\.txt|configure\.(?:ac|in)|(?:GNU)?[Mm]akefile(?:\.am|\.in)?)$/;

// The first two know each file's dependencies, and configure fastest.
const SIGNS: readonly [BuildSystem['name'], string[]][] = [
  ['cmake', ['CMakeLists.txt']],
  ['meson', ['meson.build']],
  ['autotools', ['configure.ac', 'configure.in', 'configure']],
  ['make', ['GNUmakefile', 'Makefile', 'makefile']],
];
const TURNS_TESTS_ON = /(?:^|[_-])(?:unit_?)?test(?:s|ing)?$|BuildTests?$/i;
const OF_OTHER_TESTS =
  /fuzz|bench|perf|cuda|valgrind|cover|skip|disable|no_|system|long|slow|extra|python|install|32/i;

/** Those that could build `file`, the likeliest first. Compiling the sources with no build file comes last. */
export function buildSystemsOf(tree: Tree, file: string): BuildSystem[] {
  const found = SIGNS.flatMap(([name, files]) => {
    const paths = foldersAbove(file).flatMap(
      (folder) => files.map((one) => posix.join(folder, one)).find((path) => tree.has(path)) ?? [],
    );
    // Tests often have a Makefile of their own that the top one does not call.
    const starts = name === 'make' ? [...new Set([paths.at(-1), paths[0]])] : [paths.at(-1)];
    return starts.flatMap((path) =>
      path ? [{ name, file: path, options: testOptionsOf(name, tree, path) }] : [],
    );
  });
  return [...found, { name: 'none', file: '.', options: [] }];
}

function testOptionsOf(name: BuildSystem['name'], tree: Tree, file: string): string[] {
  const read = (...names: string[]): string =>
    names.map((one) => tree.read(posix.join(posix.dirname(file), one)) ?? '').join('\n');
  const isWanted = (option: string): boolean => TURNS_TESTS_ON.test(option) && !OF_OTHER_TESTS.test(option);
  if (name === 'meson') {
    const options = [
      ...read('meson.options', 'meson_options.txt').matchAll(
        /option\(\s*'([\w-]+)'[^)]*?type\s*:\s*'(boolean|feature)'/g,
      ),
    ];
    return options.flatMap(([, option = '', type]) =>
      isWanted(option) ? `-D${option}=${type === 'feature' ? 'enabled' : 'true'}` : [],
    );
  }
  if (name !== 'cmake') return [];
  const modules = tree.paths.filter((path) => /^cmake\/[^/]+\.cmake$/i.test(path));
  const options = [...read('CMakeLists.txt', ...modules).matchAll(/option\s*\(\s*(\w+)/gi)].map(
    ([, option = '']) => option,
  );
  return [...new Set(['BUILD_TESTING', ...options.filter(isWanted)])].map((option) => `-D${option}=ON`);
}

/** The options with which the project's own workflows configure it, such as a newer standard. */
export function ownOptionsOf({ ownCommands }: Project): { source: string; options: string[] }[] {
  const isKept = (word: string): boolean =>
    /^-D[\w:-]+=./.test(word) &&
    !word.includes(UNKNOWN) &&
    !/COMPILER|TOOLCHAIN|PREFIX|BUILD_TYPE|LAUNCHER|FLAGS|SAN|OSX|\//i.test(word);
  const ways = ownCommands()
    .filter(({ words: [program] }) => program === 'cmake' || program === 'meson')
    .map(({ source, words }) => ({ source, options: words.filter(isKept) }))
    .filter(({ options }) => options.length > 0);
  return ways.sort((a, b) => byVersion(b.options.join(), a.options.join())).slice(0, 1);
}

/** The standards that compilers assumed at a date. A project's own choice still comes first. */
export function standardsOf(date: string): { c: string; cpp: string } {
  const year = new Date(date).getUTCFullYear();
  return {
    c: year < 2016 ? '-std=gnu99 -fgnu89-inline' : '-std=gnu11',
    cpp: year < 2017 ? '-std=gnu++11' : year < 2022 ? '-std=gnu++14' : '-std=gnu++17',
  };
}
