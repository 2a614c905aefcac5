import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { parseLeniently, tableAt } from '../../../model/lenient.js';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type OwnCommand, UNKNOWN } from '../../../own-way/shell.js';
import { type CargoFlags, cargoFlagsOf } from './flags.js';

/** A command of the project that runs its tests. */
export interface CargoCommand extends OwnCommand {
  flags: CargoFlags;
  isNextest: boolean;
}

const RUNS_TESTS =
  /^(?:(?:hack|llvm-cov|insta) )?(?:test|t|nextest(?: run| r)?)(?= |$)|^(?:llvm-cov|tarpaulin)(?= -|$)/;
const EVERY_FEATURE = /^--(?:each-feature|feature-powerset)$/;
const MAX_ALIAS_DEPTH = 5;

/** The test commands among `own`, and then the aliases that run tests, as seen from a crate's `folder`. */
export function cargoCommandsOf(tree: Tree, own: readonly OwnCommand[], folder: string): CargoCommand[] {
  const aliases = aliasesAt(tree, folder);
  const uncalled = [...aliases].map(([name, { source }]) => ({
    source,
    cwd: folder,
    env: {},
    words: ['cargo', name],
  }));
  return [...own, ...uncalled].flatMap((command) => {
    const [program = '', ...rest] = command.words;
    if (!/(?:^|\/)cargo$/.test(program)) return [];
    let words = rest.slice(rest.findIndex((word) => !/^[+-]/.test(word) && word !== UNKNOWN));
    for (let depth = 0; depth < MAX_ALIAS_DEPTH && words[0] !== 'test'; depth++)
      words = [...(aliases.get(words[0] ?? '')?.words ?? words.slice(0, 1)), ...words.slice(1)];
    // cargo-hack takes its own flags before the subcommand as well as after it.
    if (words[0] === 'hack' && words.includes('test')) words = ['hack', 'test', ...words.slice(1)];
    const subcommand = RUNS_TESTS.exec(words.join(' '))?.[0];
    if (subcommand === undefined) return [];
    const isNextest = subcommand.includes('nextest');
    const flags = cargoFlagsOf(words.map((word) => (EVERY_FEATURE.test(word) ? '--all-features' : word)));
    return [{ ...command, flags: isNextest ? withCargoProfile(flags) : flags, isNextest }];
  });
}

/** To nextest, `--profile` names a set of its own settings. */
function withCargoProfile(flags: CargoFlags): CargoFlags {
  const build = flags.build
    .filter((flag) => !flag.startsWith('--profile='))
    .map((flag) => flag.replace(/^--cargo-profile=/, '--profile='));
  return { ...flags, build };
}

function aliasesAt(tree: Tree, folder: string): Map<string, { source: string; words: string[] }> {
  const files = foldersUpFrom(folder).flatMap((above) =>
    ['config', 'config.toml'].map((name) => posix.join(above, '.cargo', name)),
  );
  const entries = files.reverse().flatMap((source) =>
    Object.entries(tableAt(parseLeniently(tree.read(source), parse), 'alias')).map(([name, value]) => {
      const words = Array.isArray(value) ? value.map(String) : String(value).trim().split(/\s+/);
      return [name, { source, words }] as const;
    }),
  );
  return new Map(entries);
}
