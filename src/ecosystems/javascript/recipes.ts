import { posix } from 'node:path';
import type { Stage } from '../../model/result.js';
import {
  type CommandOverrides,
  configuredInstall,
  type FailureStage,
  type Project,
  type Recipe,
  type RunPlan,
  type RunRequest,
  type Snapshot,
  shellCommand,
} from '../ecosystem.js';
import { adaptTests } from './adapt-tests.js';
import { type Build, binFolders, buildOf } from './build.js';
import { closureOf, sourceConditions } from './closure.js';
import { withFixDependencies } from './fix-dependencies.js';
import { SCRIPT_FILE } from './imports.js';
import { fullInstall, isLocal, runtimeInstall, type SnapshotInstall } from './install.js';
import { onOtherNode } from './other-node.js';
import { ownPackageLinks } from './own-packages.js';
import { type Dependencies, isWithin, workspaceClosure } from './packages.js';
import { type Reading, readProject, runnerText } from './reading.js';
import { type FixRunner, type RunnerConfig, runnerConfigs } from './runner-config.js';
import { majorOf, toolsNamedIn } from './toolbox.js';

/** What was decided at the fix, and holds for every snapshot. */
export interface Approach {
  files: readonly string[];
  fix: FixRunner;
  toolsDate: string;
  readAtBase: Project['readAtBase'];
  toolchains: Project['toolchains'];
  toolbox: Dependencies;
  /** `when-required` still builds where the tests import a build product. */
  build: 'when-required' | 'always';
  install: 'runtime' | 'full';
  /** Loads TypeScript for a runner that cannot. */
  needsLoader: boolean;
  overrides: CommandOverrides;
}

interface Variant {
  config: RunnerConfig;
  builds: boolean;
  /** Whether the snapshot's own versions of the build tools are installed, rather than the fix's. */
  ownTools: boolean;
  helpsWith: Stage[];
}

export async function recipesFor(
  approach: Approach,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const reading = readProject(snapshot.tree, approach.files);
  const { tree, layout, closure } = reading;
  const build = buildOf(tree, layout, closure, approach.install === 'full' ? 'whole' : 'needed');
  const configs = runnerConfigs(approach.fix, reading, approach.files[0] ?? '').sort(
    (a, b) =>
      Number(firstVariant?.startsWith(b.variant) ?? 0) - Number(firstVariant?.startsWith(a.variant) ?? 0),
  );
  const [first] = configs as [RunnerConfig];
  const builds = approach.build === 'always' || build.isRequired;
  // With no build, source that does not load may only lack the runner's transform.
  const afterLoading: Stage[] = builds ? ['test-build', 'run'] : ['source-build', 'test-build', 'run'];
  const variants: Variant[] = [
    { config: first, builds, ownTools: false, helpsWith: [] },
    { config: first, builds, ownTools: true, helpsWith: ['source-build'] },
    ...configs.slice(1).map((config) => ({ config, builds, ownTools: false, helpsWith: afterLoading })),
    ...(build.outputs.length > 0
      ? [{ config: first, builds: true, ownTools: true, helpsWith: afterLoading }]
      : []),
  ];
  const recipes = await Promise.all(
    variants.map((variant) => recipeOf(approach, snapshot, reading, build, variant)),
  );
  const [plain, ...others] = recipes as [Recipe, ...Recipe[]];
  const adapted = await adaptedRecipes(approach, snapshot, reading, plain);
  const { recipes: elsewhere, advice } = onOtherNode(
    plain,
    await approach.toolchains('node'),
    snapshot,
    firstVariant,
  );
  const all = [plain, ...adapted, ...others, ...elsewhere, ...withFixDependencies(approach, reading, plain)];
  return all
    .map((recipe) => ({ ...recipe, advice }))
    .sort((a, b) => Number(b.variant === firstVariant) - Number(a.variant === firstVariant));
}

async function adaptedRecipes(
  approach: Approach,
  snapshot: Snapshot,
  reading: Reading,
  plain: Recipe,
): Promise<Recipe[]> {
  const rungs: ['all' | 'new', FailureStage[]][] = [
    ['all', ['test-build', 'run']],
    ['new', ['fail-differently']],
  ];
  const recipes: Recipe[] = [];
  for (const [assertions, helpsWith] of rungs) {
    const { edits, alterations } = await adaptTests(approach, snapshot, reading, assertions);
    recipes.push({
      ...plain,
      variant: `${plain.variant} with ${assertions} assertions`,
      identity: Object.keys(edits).length > 0 ? JSON.stringify([plain.identity, edits]) : plain.identity,
      helpsWith,
      edits: { ...plain.edits, ...edits },
      alterations: [...plain.alterations, ...alterations],
    });
  }
  const [cut, masked] = recipes as [Recipe, Recipe];
  return [cut, masked.identity === cut.identity ? { ...masked, helpsWith: [] } : masked];
}

async function recipeOf(
  approach: Approach,
  snapshot: Snapshot,
  reading: Reading,
  build: Build,
  variant: Variant,
): Promise<Recipe> {
  const { config, builds, helpsWith } = variant;
  const { overrides, fix } = approach;
  const extras = ownDevelopmentDependencies(approach, reading, build, variant);
  const commands = overrides.build
    ? [shellCommand(overrides.build, '.', binFolders('.'))]
    : builds
      ? build.commands
      : [];
  return {
    variant: config.variant,
    identity: JSON.stringify([config.isOwn || config.variant, commands, extras]),
    helpsWith,
    alterations: config.alterations,
    carry: config.carry,
    edits: config.edits,
    ...(await installOf(approach, snapshot, reading, extras)),
    ...ownPackageLinks(reading.layout, fix.reading.layout, reading.closure),
    build: commands,
    buildOutputs: commands.length > 0 && !overrides.build ? build.outputs : [],
    testBuild: overrides.testBuild ? [shellCommand(overrides.testBuild, '.', binFolders('.'))] : [],
    run: (request) => runPlan(approach, reading, config, request),
  };
}

function installOf(
  approach: Approach,
  snapshot: Snapshot,
  { layout, closure }: Reading,
  extras: string[],
): Promise<SnapshotInstall> {
  const { install } = approach.overrides;
  if (install) return Promise.resolve({ tools: [], install: configuredInstall(install) });
  if (approach.install === 'full') return fullInstall(snapshot, layout);
  return runtimeInstall(snapshot, layout, extras, [...closure.packages.keys()]);
}

/** The development dependencies that the toolbox must not, or cannot, stand in for. */
function ownDevelopmentDependencies(
  approach: Approach,
  reading: Reading,
  build: Build,
  variant: Variant,
): string[] {
  const { tree, layout, closure } = reading;
  const { isTestSide } = approach.fix;
  const members = [layout.root, ...workspaceClosure(layout, [...closure.packages.keys()])];
  const declared = Object.assign({}, ...members.map(({ development }) => development)) as Dependencies;

  const isSource = (path: string): boolean =>
    SCRIPT_FILE.test(path) &&
    !isTestSide(path) &&
    members.some(({ dir }) => isWithin(path, posix.join(dir, 'src')));
  const bundled = variant.builds ? closureOf(tree, layout, tree.paths.filter(isSource)).packages : [];
  // What the source imports is part of the product, and may itself be the bug.
  const product = [...closure.packages, ...bundled]
    .filter(([name, importers]) => !importers.every(isTestSide) || isLocal(declared[name] ?? ''))
    .map(([name]) => name);
  const buildTools = variant.builds ? toolsNamedIn(build.text, members) : [];
  const ownRunner =
    variant.config.variant === 'own-config'
      ? toolsNamedIn(runnerText(variant.config.setup, reading), members)
      : [];
  const lacking = [...buildTools, ...ownRunner].filter((name) => !(name in approach.toolbox));
  const wanted = [...product, ...lacking, ...(variant.ownTools ? buildTools : [])];
  const isExternal = (name: string): boolean =>
    name in declared && !layout.packages.some((member) => member.name === name);
  return [...new Set(wanted)].filter(isExternal).sort();
}

function runPlan(
  approach: Approach,
  { layout }: Reading,
  config: RunnerConfig,
  request: RunRequest,
): RunPlan {
  const { runner, home, flags, env } = config.setup;
  const range = approach.install === 'full' ? undefined : approach.toolbox[runner.package ?? ''];
  const plan = runner.plan({
    ...request,
    path: posix.join(request.root, request.file),
    flags,
    major: majorOf(range ?? { ...layout.root.development, ...home.development }[runner.package ?? '']),
    minimal: config.isMinimal ? { conditions: sourceConditions(layout.packages) } : undefined,
  });
  const loader: Record<string, string> =
    approach.needsLoader && !runner.compiles
      ? { NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --import=tsx` }
      : {};
  return {
    ...plan,
    command: {
      ...plan.command,
      cwd: home.dir,
      path: binFolders(home.dir),
      env: { ...env, ...loader, ...plan.command.env },
    },
  };
}
