import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { isWithin } from '../../model/paths.js';
import type { Recipe, RunPlan, RunRequest } from '../../model/recipe.js';
import { configuredInstall, shellCommand } from '../../model/recipe.js';
import type { Stage } from '../../model/result.js';
import type { Snapshot } from '../ecosystem.js';
import { adaptedRecipes } from './adapt/adapt-tests.js';
import { closureOf, sourceConditions } from './imports/closure.js';
import { SCRIPT_FILE } from './imports/imports.js';
import { type Build, binFolders, buildOf } from './install/build.js';
import { findNodes } from './install/find-nodes.js';
import { withFixDependencies } from './install/fix-dependencies.js';
import { fullInstall, isLocal, runtimeInstall, type SnapshotInstall } from './install/install.js';
import { onOtherNode } from './install/other-node.js';
import { ownPackageLinks } from './install/own-packages.js';
import { majorOf, toolsNamedIn } from './install/toolbox.js';
import { withoutLockfile } from './install/without-lockfile.js';
import { withoutInstallScripts } from './install/without-scripts.js';
import { lockfileOf } from './manifest/lockfile.js';
import { type Dependencies, workspaceClosure } from './manifest/packages.js';
import { type ProjectView, readProject, runnerText } from './run/project-view.js';
import { type RunnerConfig, runnerConfigs } from './run/runner-config.js';
import type { Strategy } from './strategy.js';
import { VARIANT_IDS } from './strategy.js';

interface Variant extends Pick<Recipe, 'changesOnly'> {
  config: RunnerConfig;
  builds: boolean;
  /** Whether the snapshot's own versions of the build tools are installed, rather than the fix's. */
  ownTools: boolean;
  helpsWith: Stage[];
}

export async function recipesFor(
  strategy: Strategy,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const view = readProject(snapshot.tree, strategy.files);
  const { tree, layout, closure } = view;
  const build = buildOf(tree, layout, closure, strategy.install === 'full' ? 'whole' : 'needed');
  const isFirst = ({ variant }: RunnerConfig): boolean => VARIANT_IDS.usesConfig(firstVariant, variant);
  const configs = runnerConfigs(strategy.fix, view, strategy.files[0] ?? '').sort(
    (a, b) => Number(isFirst(b)) - Number(isFirst(a)),
  );
  const [first] = configs as [RunnerConfig];
  const builds = strategy.build === 'always' || build.isRequired;
  // With no build, source that does not load may only lack the runner's transform.
  const afterLoading: Stage[] = builds ? ['test-build', 'run'] : ['source-build', 'test-build', 'run'];
  const usual: Variant = { config: first, builds, ownTools: false, helpsWith: [] };
  const otherBuild = (changes: Partial<Variant>): Variant => ({
    ...usual,
    changesOnly: 'environment',
    ...changes,
  });
  const variants: Variant[] = [
    usual,
    otherBuild({ ownTools: true, helpsWith: ['source-build'] }),
    ...configs
      .slice(1)
      .map(
        (config): Variant => ({ ...usual, config, helpsWith: afterLoading, changesOnly: 'configuration' }),
      ),
    ...(build.outputs.length > 0
      ? [otherBuild({ builds: true, ownTools: true, helpsWith: afterLoading })]
      : []),
    // A workflow may build for another job than the tests.
    ...(strategy.ownWay && !build.isRequired
      ? [otherBuild({ builds: false, helpsWith: ['source-build'] })]
      : []),
  ];
  const recipes = await Promise.all(
    variants.map((variant) => recipeOf(strategy, snapshot, view, build, variant)),
  );
  const [plain, ...others] = recipes as [Recipe, ...Recipe[]];
  const adapted = await adaptedRecipes(strategy, snapshot, view, plain);
  const nodes = await strategy.project.toolchains(findNodes);
  const { recipes: elsewhere, advice } = onOtherNode(plain, nodes, snapshot, firstVariant);
  const otherInstalls = [
    ...withFixDependencies(strategy, view, plain),
    ...withoutLockfile(plain, lockfileOf(tree, layout)),
    ...withoutInstallScripts(plain),
  ];
  const all = [plain, ...adapted, ...others, ...elsewhere, ...otherInstalls];
  return withFirst(all, firstVariant).map((recipe) => ({ ...recipe, advice }));
}

async function recipeOf(
  strategy: Strategy,
  snapshot: Snapshot,
  view: ProjectView,
  build: Build,
  variant: Variant,
): Promise<Recipe> {
  const { config, builds, helpsWith } = variant;
  const { overrides } = strategy.project;
  const extras = ownDevelopmentDependencies(strategy, view, build, variant);
  const detected = builds ? build.commands : [];
  const commands = overrides.build ? [shellCommand(overrides.build, '.', binFolders('.'))] : detected;
  return {
    variant: config.variant,
    identity: JSON.stringify([config.isOwn || config.variant, commands, extras]),
    helpsWith,
    changesOnly: variant.changesOnly,
    alterations: config.alterations,
    carry: config.carry,
    edits: config.edits,
    ...(await installOf(strategy, snapshot, view, extras)),
    ...ownPackageLinks(view.layout, strategy.fix.view.layout, view.closure),
    build: commands,
    buildOutputs: commands.length > 0 && !overrides.build ? build.outputs : [],
    testBuild: overrides.testBuild ? [shellCommand(overrides.testBuild, '.', binFolders('.'))] : [],
    run: (request) => runPlan(strategy, snapshot, view, config, request),
  };
}

function installOf(
  strategy: Strategy,
  snapshot: Snapshot,
  { layout, closure }: ProjectView,
  extras: string[],
): Promise<SnapshotInstall> {
  const install = configuredInstall(strategy.project.overrides.install);
  if (install) return Promise.resolve({ tools: [], install });
  if (strategy.install === 'full') return fullInstall(snapshot, layout);
  return runtimeInstall(snapshot, layout, extras, [...closure.packages.keys()]);
}

/** The development dependencies to install in the commit's own versions, and not take from the fix's toolbox. */
function ownDevelopmentDependencies(
  strategy: Strategy,
  view: ProjectView,
  build: Build,
  variant: Variant,
): string[] {
  const { tree, layout, closure } = view;
  const { isTestSide } = strategy.fix;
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
      ? toolsNamedIn(runnerText(variant.config.setup, view), members)
      : [];
  const lacking = [...buildTools, ...ownRunner].filter((name) => !(name in strategy.toolbox));
  const wanted = [...product, ...lacking, ...(variant.ownTools ? buildTools : [])];
  const isExternal = (name: string): boolean =>
    name in declared && !layout.packages.some((member) => member.name === name);
  return [...new Set(wanted)].filter(isExternal).sort();
}

function runPlan(
  strategy: Strategy,
  { kept, isFresh }: Snapshot,
  { layout }: ProjectView,
  config: RunnerConfig,
  request: RunRequest,
): RunPlan {
  const { runner, home, launcher, prefix, flags, checksTypes } = config.setup;
  // The workflow's variables hold under every configuration, as the bug may show only with them.
  const env = { ...config.setup.env, ...(strategy.ownWay ? strategy.fix.setup.env : {}) };
  const declared = { ...layout.root.development, ...home.development }[runner.package ?? ''];
  const inToolbox = strategy.toolbox[runner.package ?? ''];
  const plan = runner.plan({
    ...request,
    path: posix.join(request.root, request.file),
    cwd: posix.join(request.root, home.dir),
    launcher,
    flags,
    checksTypes,
    cacheFolder: isFresh ? undefined : kept,
    major: majorOf(strategy.install === 'full' ? (declared ?? inToolbox) : (inToolbox ?? declared)),
    minimal: config.isMinimal ? { conditions: sourceConditions(layout.packages) } : undefined,
  });
  const loader: Record<string, string> =
    strategy.needsLoader && !runner.compiles
      ? { NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --import=tsx` }
      : {};
  const start = launcher.length > 0 ? launcher : [plan.command.program];
  const [program = '', ...args] = [...prefix, ...start, ...plan.command.args];
  const place = { program, args, cwd: home.dir, path: binFolders(home.dir) };
  return { ...plan, command: { ...plan.command, ...place, env: { ...env, ...loader, ...plan.command.env } } };
}
