import { posix } from 'node:path';
import { listSome } from '../../model/text.js';
import type { TestSide } from '../../transplant/test-side.js';
import type { Recipe } from '../ecosystem.js';
import { manifestPath, readPackage } from './packages.js';
import { configClosure, type Reading } from './reading.js';
import { declaredRunner, type RunnerSetup, setupOf } from './runner-setup.js';

/** A runner configuration to use in a snapshot, and what must change there for it. */
export interface RunnerConfig extends Pick<Recipe, 'variant' | 'alterations' | 'carry' | 'edits'> {
  setup: RunnerSetup;
  isMinimal: boolean;
  /** Whether it differs in nothing from the snapshot's own. */
  isOwn: boolean;
}

export interface FixRunner {
  reading: Reading;
  setup: RunnerSetup;
  /** The tests import it, so no other runner can run them. */
  isImported: boolean;
  isTestSide: TestSide;
}

// Outside the test folders, only a file with such a name is surely not production code.
const SUPPORT_NAME =
  /config|setup|teardown|mock|register|(?:^|\/)scripts\/|(?:^|[./])(?:vitest|jest|mocha)[.-]/i;

/** The fix's configuration, which the tests were written for; then the snapshot's own; then none. */
export function runnerConfigs(fix: FixRunner, snapshot: Reading, file: string): RunnerConfig[] {
  const { tree, layout } = snapshot;
  const sameRunner = setupOf(fix.setup.runner, tree, layout, file);
  const ownRunner = (fix.isImported ? undefined : declaredRunner(layout, file)) ?? fix.setup.runner;
  const own: RunnerConfig = {
    variant: 'own-config',
    setup: setupOf(ownRunner, tree, layout, file),
    isMinimal: false,
    isOwn: true,
    alterations: [],
    carry: [],
    edits: {},
  };
  const minimal: RunnerConfig = {
    variant: 'no-config',
    setup: { ...fix.setup, home: layout.tested, flags: [], configFiles: [], manifestConfig: undefined },
    isMinimal: true,
    isOwn: false,
    alterations: [`Ran ${fix.setup.runner.name} without the project's configuration.`],
    carry: [],
    edits: { ...removalOf(sameRunner.configFiles), ...withManifestConfig(snapshot, sameRunner, undefined) },
  };
  return [carriedConfig(fix, snapshot, sameRunner, own), own, minimal];
}

function carriedConfig(
  fix: FixRunner,
  snapshot: Reading,
  sameRunner: RunnerSetup,
  own: RunnerConfig,
): RunnerConfig {
  const { setup, reading } = fix;
  const travels = (path: string): boolean =>
    setup.configFiles.includes(path) ||
    fix.isTestSide(path) ||
    (SUPPORT_NAME.test(path) && !snapshot.tree.has(path));
  const carry = configClosure(setup, reading).files.filter(
    (path) => travels(path) && reading.tree.read(path) !== snapshot.tree.read(path),
  );
  const stale = sameRunner.configFiles.filter((path) => !setup.configFiles.includes(path));
  const home = readPackage(snapshot.tree, setup.home.dir);
  const edits = {
    ...removalOf(stale),
    ...withManifestConfig(snapshot, { ...sameRunner, home }, setup.manifestConfig),
  };
  const commandOf = ({ runner, flags, env, home }: RunnerSetup): string =>
    JSON.stringify([runner.name, flags, env, home.dir]);
  const isOwn = carry.length + Object.keys(edits).length === 0 && commandOf(setup) === commandOf(own.setup);
  const files = carry.length > 0 ? ` (${listSome(carry.map((path) => posix.basename(path)))})` : '';
  return {
    variant: 'fix-config',
    setup,
    isMinimal: false,
    isOwn,
    alterations: isOwn ? [] : [`Ran ${setup.runner.name} with the fix's configuration${files}.`],
    carry,
    edits,
  };
}

function removalOf(paths: readonly string[]): Recipe['edits'] {
  return Object.fromEntries(paths.map((path) => [path, null]));
}

function withManifestConfig(
  { tree }: Reading,
  { runner, home }: RunnerSetup,
  config: unknown,
): Recipe['edits'] {
  const key = runner.manifestKey;
  if (!key || JSON.stringify(home.manifest[key]) === JSON.stringify(config)) return {};
  const path = manifestPath(home.dir);
  return tree.has(path) ? { [path]: JSON.stringify({ ...home.manifest, [key]: config }) } : {};
}
