import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { assignmentsIn } from '../../../own-way/shell.js';
import type { RunnerSettings } from '../../ecosystem.js';
import { resolveFile } from '../imports/closure.js';
import { type Layout, type Package, readPackage } from '../manifest/packages.js';
import { anyScript } from '../runners/any-script.js';
import { NODE_SWITCH_FLAGS, NODE_VALUE_FLAGS, type Runner } from '../runners/runner.js';
import { covers, testSteps, unknownTestCommands, withoutLaunchers } from './test-steps.js';

/** How one commit runs a test file. */
export interface RunnerSetup {
  runner: Runner;
  /** The package from which the runner is started. */
  home: Package;
  /** A command such as `react-scripts test`, which is given the arguments in place of the runner's own program. */
  launcher: string[];
  /** A command such as `nyc`, which starts the runner. */
  prefix: string[];
  flags: string[];
  env: Record<string, string>;
  configFiles: string[];
  /** The runner's section of the home package's manifest. */
  manifestConfig: unknown;
  /** Whether type errors fail a test. */
  checksTypes: boolean;
}

/** One test file in one commit. */
export interface TestPlace {
  tree: Tree;
  layout: Layout;
  file: string;
  settings: RunnerSettings;
}

export const TYPE_TEST = /\.(?:test|spec)-d\.[cm]?tsx?$/;

export function setupOf(runner: Runner, place: TestPlace): RunnerSetup {
  const { tree, layout, file } = place;
  const homes = [layout.tested, layout.root];
  const stepIn = (home: Package): string[] | undefined =>
    testSteps(home, file).find(({ words }) => runner.startedAt(words) >= 0)?.words;
  // Where the project installs the runner itself, it needs no wrapper to start.
  const isInstalled = homes.some(
    ({ development, runtime }) => (runner.package ?? '') in { ...development, ...runtime },
  );
  const commandIn = (home: Package): string[] | undefined =>
    stepIn(home) ?? (isInstalled ? undefined : wrapperIn(runner, home));
  const hasConfig = ({ dir, manifest }: Package): boolean =>
    configFilesIn(runner, tree, [dir]).length > 0 || (runner.manifestKey ?? '') in manifest;
  const home =
    configuredHome(place) ?? homes.find((one) => commandIn(one) || hasConfig(one)) ?? layout.tested;
  return setupFrom(runner, place, home, commandIn(home) ?? []);
}

/** The set-up that one command amounts to, with only the flags that affect how tests load. */
export function setupFrom(runner: Runner, place: TestPlace, home: Package, words: string[]): RunnerSetup {
  const { tree, layout, file, settings } = place;
  const start = runner.startedAt(words);
  const command = withoutLaunchers(words);
  const before = words.slice(0, start < 0 ? words.length - command.length : start);
  const env = assignmentsIn(before.filter((word) => !word.includes('$')));
  const nodeOptions = [
    env.NODE_OPTIONS ?? [],
    before.includes('node')
      ? keptFlags(before.slice(before.indexOf('node')), NODE_VALUE_FLAGS, NODE_SWITCH_FLAGS)
      : [],
  ].flat();
  // In `react-scripts test`, the bare word is a subcommand and not the folder.
  const namesTests = (word: string): boolean =>
    word.includes('*') || (covers(word, home.dir, file) && (runner === anyScript || word !== 'test'));
  const firstFlag = runner === anyScript ? -1 : command.findIndex((word) => word.startsWith('-'));
  const launcher = start < 0 ? command.slice(0, firstFlag < 0 ? undefined : firstFlag) : [];
  const checksTypes = runner.name === 'vitest' && TYPE_TEST.test(file);
  const dirs = [home.dir, posix.join(home.dir, 'test'), layout.root.dir];
  // Under an older tsconfig.json that leaves the test out, nothing would be checked and the test would pass.
  const typeSettings = checksTypes ? dirs.map((dir) => posix.join(dir, 'tsconfig.json')) : [];
  return {
    runner,
    home,
    launcher: launcher.filter((word) => !namesTests(word)),
    prefix: [],
    flags: [...keptFlags(words.slice(start + 1), runner.valueFlags, runner.switchFlags), ...settings.args],
    env: { ...env, ...(nodeOptions.length > 0 ? { NODE_OPTIONS: nodeOptions.join(' ') } : {}) },
    configFiles: [
      ...configFilesIn(runner, tree, dirs),
      ...new Set(typeSettings.filter((path) => tree.has(path))),
    ],
    manifestConfig: runner.manifestKey ? home.manifest[runner.manifestKey] : undefined,
    checksTypes,
  };
}

/** The folder that the user chose, unless this commit is older than it. */
export function configuredHome({ tree, settings: { cwd } }: TestPlace): Package | undefined {
  const exists = cwd !== undefined && tree.paths.some((path) => isWithin(path, cwd));
  return exists ? readPackage(tree, cwd) : undefined;
}

/** The command of `npm test` that most likely passes its arguments on to this runner. */
export function wrapperIn(runner: Runner, home: Package): string[] | undefined {
  const commands = runner.wrappers || runner === anyScript ? unknownTestCommands(home) : [];
  return (
    commands.find((words) => runner.wrappers?.test(withoutLaunchers(words)[0] ?? '')) ??
    commands.find((words) => /test|spec/.test(words.join(' '))) ??
    commands.at(-1)
  );
}

/** Equal for two set-ups that start the runner alike. */
export function commandKey({ runner, launcher, prefix, flags, env, home, checksTypes }: RunnerSetup): string {
  return JSON.stringify([runner.name, launcher, prefix, flags, env, home.dir, checksTypes]);
}

/** The files that the flags and the configuration name, such as set-up scripts. */
export function filesNamedBy(setup: RunnerSetup, tree: Tree): string[] {
  const command = [...setup.prefix, ...setup.launcher, ...setup.flags].join(' ');
  const sources = [
    { dir: setup.home.dir, text: `${command} ${JSON.stringify(setup.manifestConfig ?? '')}` },
    ...setup.configFiles.flatMap((path) =>
      [posix.dirname(path), setup.home.dir].map((dir) => ({ dir, text: tree.read(path) ?? '' })),
    ),
  ];
  const named = sources.flatMap(({ dir, text }) =>
    (text.replaceAll('<rootDir>', '.').match(/[\w.@/-]*[./][\w@-][\w.@/-]*/g) ?? []).flatMap(
      (word) => resolveFile(tree, posix.join(dir, word)) ?? [],
    ),
  );
  return [...new Set(named)].filter((path) => posix.basename(path) !== 'package.json');
}

function configFilesIn({ configFile }: Runner, tree: Tree, dirs: readonly string[]): string[] {
  return tree.paths.filter(
    (path) => configFile?.test(posix.basename(path)) && dirs.includes(posix.dirname(path)),
  );
}

function keptFlags(
  words: readonly string[],
  valueFlags: readonly string[],
  switchFlags: RegExp | undefined,
): string[] {
  return words.flatMap((word, index) => {
    if (valueFlags.includes(word)) return words.slice(index, index + 2);
    return valueFlags.includes(word.replace(/=.*/s, '')) || switchFlags?.test(word) ? [word] : [];
  });
}
