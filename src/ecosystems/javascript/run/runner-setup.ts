import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type Closure, resolveFile } from '../imports/closure.js';
import { importsOf } from '../imports/imports.js';
import type { Layout, Package } from '../manifest/packages.js';
import { type Step, stepsOf } from '../manifest/scripts.js';
import { NODE_SWITCH_FLAGS, NODE_VALUE_FLAGS, type Runner } from '../runners/runner.js';
import { RUNNERS } from '../runners/table.js';

/** How one commit runs a test file. */
export interface RunnerSetup {
  runner: Runner;
  /** The package from which the runner is started. */
  home: Package;
  flags: string[];
  env: Record<string, string>;
  configFiles: string[];
  /** The runner's section of the home package's manifest. */
  manifestConfig: unknown;
  /** The command, where a script has one. */
  commandText: string;
}

const TEST_SCRIPT = /test|spec|unit|jest|mocha|ava|tape|cov/;

/** The runner that the test file imports, if it imports one. */
export function importedRunner(tree: Tree, file: string, closure: Closure): Runner | undefined {
  const direct = importsOf(file, tree.read(file) ?? '');
  const importing = (names: readonly string[]): Runner | undefined =>
    RUNNERS.find(({ modules }) => modules.some((name) => names.includes(name)));
  return importing(direct) ?? importing([...closure.packages.keys()]);
}

/** The runner that the scripts start or, failing that, the manifest lists. */
export function declaredRunner({ tested, root }: Layout, file: string): Runner | undefined {
  const started = [tested, root]
    .flatMap((home) => testSteps(home, file))
    .flatMap(({ words }) => RUNNERS.filter((runner) => runner.startedAt(words) >= 0));
  const listed = [tested, root].flatMap(({ development, runtime }) =>
    RUNNERS.filter((runner) => runner.package && runner.package in { ...development, ...runtime }),
  );
  // Tests that use globals cannot belong to a runner that has none.
  const all = [...started, ...listed];
  return all.find(({ name }) => /^(?:jest|mocha|vitest)$/.test(name)) ?? all[0];
}

export function setupOf(runner: Runner, tree: Tree, layout: Layout, file: string): RunnerSetup {
  const stepIn = (home: Package): Step | undefined =>
    testSteps(home, file).find(({ words }) => runner.startedAt(words) >= 0);
  const hasConfig = ({ dir, manifest }: Package): boolean =>
    configFilesIn(runner, tree, [dir]).length > 0 || (runner.manifestKey ?? '') in manifest;
  const homes = [layout.tested, layout.root];
  const home = homes.find((candidate) => stepIn(candidate) || hasConfig(candidate)) ?? layout.tested;
  const step = stepIn(home);
  const words = step?.words ?? [];
  const start = runner.startedAt(words);
  const before = words.slice(0, Math.max(0, start));
  const env = Object.fromEntries(
    before.flatMap((word) => (/^\w+=[^$]*$/.test(word) ? [splitAssignment(word)] : [])),
  );
  const nodeOptions = [
    env.NODE_OPTIONS ?? [],
    before.includes('node')
      ? keptFlags(before.slice(before.indexOf('node')), NODE_VALUE_FLAGS, NODE_SWITCH_FLAGS)
      : [],
  ].flat();
  return {
    runner,
    home,
    flags: keptFlags(words.slice(start + 1), runner.valueFlags, runner.switchFlags),
    env: { ...env, ...(nodeOptions.length > 0 ? { NODE_OPTIONS: nodeOptions.join(' ') } : {}) },
    configFiles: configFilesIn(runner, tree, [home.dir, posix.join(home.dir, 'test'), layout.root.dir]),
    manifestConfig: runner.manifestKey ? home.manifest[runner.manifestKey] : undefined,
    commandText: step?.text ?? '',
  };
}

/** The files that the flags and the configuration name, such as set-up scripts. */
export function filesNamedBy(setup: RunnerSetup, tree: Tree): string[] {
  const sources = [
    { dir: setup.home.dir, text: `${setup.flags.join(' ')} ${JSON.stringify(setup.manifestConfig ?? '')}` },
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

/** The steps of the test scripts, with those that name the file or its folder first. */
function testSteps({ scripts, dir }: Package, file: string): Step[] {
  const names = ['test', ...Object.keys(scripts).filter((name) => name !== 'test' && TEST_SCRIPT.test(name))];
  const steps = names.flatMap((name) => stepsOf(scripts, name));
  const covers = ({ words }: Step): boolean =>
    words.some((word) => {
      const fixedPart = posix.join(dir, word.replace(/[^/]*[*{].*$/, '')).replace(/\/$/, '');
      return fixedPart !== dir && isWithin(file, fixedPart);
    });
  return [...steps.filter(covers), ...steps];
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
    return valueFlags.includes(splitAssignment(word)[0]) || switchFlags?.test(word) ? [word] : [];
  });
}

function splitAssignment(word: string): [name: string, value: string] {
  const [name = '', ...value] = word.split('=');
  return [name, value.join('=')];
}
