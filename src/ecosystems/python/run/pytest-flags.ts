import { parse } from 'shell-quote';
import { orUndefined, valueAt } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import { flagsIn } from '../../../own-way/flags.js';
import { readIni, readToml, textsAt } from '../manifest/config-files.js';
import { findPytestConfig } from './pytest-config.js';

// Flags that choose tests, report on them or spread them over processes are left out.
const FLAGS = {
  switches: [
    ...['-s', '--nomigrations', '--no-migrations', '--disable-socket', '--allow-unix-socket'],
    ...['--benchmark-disable', '--remote-data', '--mpl'],
  ],
  valued: [
    ...['-W', '--pythonwarnings', '-p', '-o', '--override-ini', '--capture', '--log-level', '--dc'],
    ...['--asyncio-mode', '--allow-hosts', '--record-mode', '--hypothesis-profile', '--typeguard-packages'],
  ],
};
const ADDED_OPTION = /addoption\(\s*['"](--?[\w-]+)['"]((?:[^()]|\([^()]*\))*)/g;

/** The words of `addopts` in the pytest configuration that applies to a file. */
export function addoptsOf(tree: Tree, file: string): string[] {
  const path = findPytestConfig(tree, file) ?? '';
  const sections = (path.endsWith('.toml') ? readToml : readIni)(tree.read(path));
  const tables = [['tool', 'pytest', 'ini_options'], ['tool', 'pytest'], ['pytest'], ['tool:pytest']];
  const value = tables.map((keys) => valueAt(sections, ...keys, 'addopts')).find(Boolean);
  if (typeof value !== 'string') return textsAt(value);
  const words = orUndefined(() => parse(value.replace(/\n/g, ' '))) ?? [];
  return words.filter((word) => typeof word === 'string');
}

/** The flags that bear on a test's outcome: pytest's, and those that the project's `conftests` add, such as `--runslow`. */
export function pytestFlagsIn(
  words: readonly string[],
  conftests: string,
): { args: string[]; conftestArgs: string[] } {
  const spaced = words.flatMap((word) => /^(-[Wp])([^=].*)/.exec(word)?.slice(1) ?? word);
  const added = [...conftests.matchAll(ADDED_OPTION)];
  const addedFlags = (areSwitches: boolean): string[] =>
    added.flatMap(([, name = '', rest = '']) =>
      /store_(?:true|false|const)|['"]count/.test(rest) === areSwitches ? name : [],
    );
  return {
    args: flagsIn(spaced, FLAGS),
    conftestArgs: flagsIn(spaced, { switches: addedFlags(true), valued: addedFlags(false) }),
  };
}
