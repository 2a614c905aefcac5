import { posix } from 'node:path';
import type { TestSide } from '../../../model/paths.js';
import type { Recipe } from '../../../model/recipe.js';
import { listSome } from '../../../model/text.js';
import type { RunnerSettings } from '../../ecosystem.js';
import { manifestPath, readPackage } from '../manifest/packages.js';
import { declaredRunner } from './choose-runner.js';
import { configClosure, type ProjectView } from './project-view.js';
import { commandKey, configuredHome, type RunnerSetup, setupOf } from './runner-setup.js';

/** A runner configuration to use in a snapshot, and what must change there for it. */
export interface RunnerConfig extends Pick<Recipe, 'variant' | 'alterations' | 'carry' | 'edits'> {
  setup: RunnerSetup;
  isMinimal: boolean;
  /** Whether it is the same as the snapshot's own configuration. */
  isOwn: boolean;
}

export interface FixRunner {
  view: ProjectView;
  setup: RunnerSetup;
  /** The tests import it or the user named it, so no other runner may run them. */
  isOnlyChoice: boolean;
  settings: RunnerSettings;
  isTestSide: TestSide;
}

// Outside the test folders, only a file with such a name is surely not production code.
const SUPPORT_NAME =
  /config|setup|teardown|mock|register|(?:^|\/)scripts\/|(?:^|[./])(?:vitest|jest|mocha)[.-]/i;

/** The runner configurations to try: the fix's, which the tests were written for, the snapshot's, and none. */
export function runnerConfigs(fix: FixRunner, snapshot: ProjectView, file: string): RunnerConfig[] {
  const { tree, layout } = snapshot;
  const place = { tree, layout, file, settings: fix.settings };
  const sameRunner = setupOf(fix.setup.runner, place);
  const declared = fix.isOnlyChoice ? undefined : declaredRunner(snapshot, file);
  // Runners name their tests differently, so only those with the same globals can stand in for each other.
  const ownRunner = declared?.hasGlobals && fix.setup.runner.hasGlobals ? declared : fix.setup.runner;
  const own: RunnerConfig = {
    variant: 'own-config',
    setup: setupOf(ownRunner, place),
    isMinimal: false,
    isOwn: true,
    alterations: [],
    carry: [],
    edits: {},
  };
  const minimal: RunnerConfig = {
    variant: 'no-config',
    setup: {
      ...fix.setup,
      home: configuredHome(place) ?? layout.tested,
      prefix: [],
      flags: fix.settings.args,
      configFiles: [],
      manifestConfig: undefined,
    },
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
  snapshot: ProjectView,
  sameRunner: RunnerSetup,
  own: RunnerConfig,
): RunnerConfig {
  const { setup, view } = fix;
  const isCarried = (path: string): boolean =>
    setup.configFiles.includes(path) ||
    fix.isTestSide(path) ||
    (SUPPORT_NAME.test(path) && !snapshot.tree.has(path));
  const carry = configClosure(setup, view).files.filter(
    (path) => isCarried(path) && view.tree.read(path) !== snapshot.tree.read(path),
  );
  const stale = sameRunner.configFiles.filter((path) => !setup.configFiles.includes(path));
  const home = readPackage(snapshot.tree, setup.home.dir);
  const edits = {
    ...removalOf(stale),
    ...withManifestConfig(snapshot, { ...sameRunner, home }, setup.manifestConfig),
  };
  const isOwn = carry.length + Object.keys(edits).length === 0 && commandKey(setup) === commandKey(own.setup);
  const files = carry.length > 0 ? ` (${listSome(carry.map((path) => posix.basename(path)))})` : '';
  return {
    variant: 'fix-config',
    // A commit that is older than the configured folder runs where it would have without that setting.
    setup: setup.home.dir === fix.settings.cwd ? { ...setup, home: sameRunner.home } : setup,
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
  { tree }: ProjectView,
  { runner, home }: RunnerSetup,
  config: unknown,
): Recipe['edits'] {
  const key = runner.manifestKey;
  if (!key || JSON.stringify(home.manifest[key]) === JSON.stringify(config)) return {};
  const path = manifestPath(home.dir);
  return tree.has(path) ? { [path]: JSON.stringify({ ...home.manifest, [key]: config }) } : {};
}
