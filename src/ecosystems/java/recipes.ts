import { createHash } from 'node:crypto';
import { withFirst } from '../../adaptations/fallbacks.js';
import type { FailureStage, Recipe, VariantId } from '../../model/recipe.js';
import { configuredInstall, recipeWith, shellCommand } from '../../model/recipe.js';
import type { Snapshot } from '../ecosystem.js';
import { type TestVersion, testVersionsOf } from './adapt/test-versions.js';
import { type ClassIndex, indexClasses } from './classes.js';
import { withGeneratedSources } from './install/generated-sources.js';
import { adviceFor, declaredLevel, oldestJdkFor } from './install/jdk.js';
import { ownBuild } from './install/own-build.js';
import { type BuildContext, directProduction, listIn, type Production } from './install/production.js';
import { hasSnapshotVersions, productionLibraries } from './install/resolve.js';
import { layoutOf } from './manifest/layout.js';
import { buildRecipes } from './own-way/build-recipes.js';
import { isJvmOption, joinedFlags } from './own-way/invocation.js';
import type { TestSettings } from './own-way/test-settings.js';
import { existingFolder, planOf } from './run/plan.js';
import { compiledShims } from './run/shims.js';
import type { Strategy, SuiteAtFix } from './strategy.js';

interface Fallback {
  variant: VariantId;
  helpsWith: FailureStage[];
  tests: TestVersion;
  context: BuildContext;
  production: Production | undefined;
  note?: string;
}

const PREVIOUS_RELEASES: VariantId = 'previous releases';

export async function recipesFor(
  fix: SuiteAtFix,
  strategy: Strategy,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const { files, project } = fix;
  const [file = ''] = files;
  const index = indexClasses(snapshot.tree, file, project.isTestSide);
  const versions = await testVersionsOf(fix, snapshot, index);
  const [tests] = versions;
  const layout = layoutOf(snapshot.tree, index, file, { ...tests, runner: project.runner.name });
  const isSameTool = layout.tool === fix.layout.tool;
  const toolArguments = joinedFlags(project.runner.args).filter(
    (arg) => arg.startsWith('-D') || (isSameTool && !isJvmOption(arg)),
  );
  const context = {
    snapshot,
    layout,
    jdk: strategy.jdk,
    invocation: {
      ...strategy.invocation,
      flags: [...(isSameTool ? strategy.invocation.flags : []), ...toolArguments],
    },
    cwd: existingFolder(snapshot.tree, project.runner.cwd),
  };
  const produce = (where: BuildContext): Production | undefined =>
    strategy.runsOwnBuild ? ownBuild(where, project.overrides.build) : directProduction(where, 'next');
  const production = produce(context);
  const onNearestJdk = {
    ...context,
    jdk: oldestJdkFor(declaredLevel(layout.declared.text) ?? fix.level, fix.jdks) ?? context.jdk,
  };
  // A plugin or a parent outside the tree may ask for a level that the default JDK does not have.
  const newest = fix.level === undefined ? oldestJdkFor(Number.POSITIVE_INFINITY, fix.jdks) : undefined;
  const onNewestJdk = { ...context, jdk: newest ?? context.jdk };
  const buildStops: FailureStage[] = ['install', 'source-build'];
  const fallback = (variant: VariantId, note: string, built: Production | undefined): Fallback => {
    return { variant, helpsWith: buildStops, tests, context, production: built, note };
  };
  const previous = strategy.runsOwnBuild ? production : directProduction(context, 'previous');
  const fallbacks: Fallback[] = [
    ...versions.map((one) => ({
      variant: one.id,
      helpsWith: one.helpsWith,
      tests: one,
      context,
      production,
    })),
    fallback(PREVIOUS_RELEASES, 'Took the release before each -SNAPSHOT dependency.', previous),
    {
      ...fallback('nearest JDK', `Used JDK ${onNearestJdk.jdk.version[0]}.`, produce(onNearestJdk)),
      helpsWith: [...buildStops, 'run'],
      context: onNearestJdk,
    },
    fallback(
      'generated sources',
      'Let Maven generate sources.',
      strategy.runsOwnBuild ? undefined : withGeneratedSources(context),
    ),
    fallback(
      'own build',
      `Built the production code with ${layout.tool}.`,
      ownBuild(context, project.overrides.build),
    ),
    {
      ...fallback('newest JDK', `Used JDK ${onNewestJdk.jdk.version[0]}.`, produce(onNewestJdk)),
      helpsWith: ['source-build', 'test-build'],
      context: onNewestJdk,
    },
    {
      ...fallback(
        'without broken code',
        'Left out production code that does not compile, and that the test does not run.',
        production?.compilesSources ? { ...production, cutsBrokenCode: true } : undefined,
      ),
      helpsWith: ['source-build'],
    },
  ];
  const recipes = fallbacks.flatMap((one) =>
    one.production ? [recipeOf(fix, index, one, one.production, strategy.settings)] : [],
  );
  if (!strategy.isRunByBuild) return withFirst(recipes, firstVariant);
  // An old build may no longer work, or may lack the libraries of the fix's test.
  const launched = recipes.map((recipe) => ({
    ...recipe,
    variant: `launcher, ${recipe.variant}`,
    helpsWith:
      recipe.variant === tests.id ? [...buildStops, 'test-build' as const, 'run' as const] : recipe.helpsWith,
    alterations: [...recipe.alterations, `Ran the test without ${fix.layout.tool}.`],
  }));
  return withFirst([...buildRecipes(fix, context, index, versions), ...launched], firstVariant);
}

function recipeOf(
  fix: SuiteAtFix,
  index: ClassIndex,
  { variant, helpsWith, tests, context, note }: Fallback,
  production: Production,
  settings: TestSettings,
): Recipe {
  const { snapshot, layout, jdk } = context;
  const { install, testBuild } = fix.project.overrides;
  const carry = fix.testJars.filter((path) => !snapshot.tree.has(path));
  // The fix's test libraries include its production libraries. A commit with the same ones needs no install.
  const spare = fix.libraries && productionLibraries(fix.layout.declared, 'next');
  const own = spare && production.tools.find(({ key }) => key === spare.key);
  const libraries = [
    ...production.classPath.filter((entry) => !own || entry !== listIn(snapshot, own)),
    ...(fix.libraries ? [listIn(snapshot, fix.libraries)] : []),
  ];
  const jars = [...layout.jars, ...carry];
  const plan = planOf({ fix, context, index, sources: tests.sources, production, settings, libraries, jars });
  const rewritten = [...tests.sources].filter(([path, text]) => text !== snapshot.tree.read(path));
  const edits = { ...production.edits, ...Object.fromEntries(rewritten) };
  const usesReleases = variant !== PREVIOUS_RELEASES && hasSnapshotVersions(layout.declared);
  const { tools, build, compilesSources, cutsBrokenCode, generatedFolders } = production;
  const steps = [jdk.home, tools, build.length, compilesSources, cutsBrokenCode, generatedFolders, edits];
  return recipeWith({
    variant,
    identity: createHash('sha256').update(JSON.stringify(steps)).digest('hex'),
    helpsWith,
    changesOnly: variant === tests.id ? undefined : 'environment',
    alterations: [
      ...tests.alterations,
      ...production.alterations,
      ...(usesReleases ? ['Took releases for the -SNAPSHOT dependencies.'] : []),
      ...(note ? [note] : []),
    ],
    advice: adviceFor(jdk, declaredLevel(layout.declared.text) ?? fix.level),
    carry,
    edits,
    tools: [
      compiledShims(jdk),
      ...(fix.libraries ? [fix.libraries] : []),
      ...tools.filter((one) => one !== own),
    ],
    install: configuredInstall(install) ?? production.install,
    outerFiles: { ...production.outerFiles, ...plan.files },
    build: [...build, plan.compile],
    testBuild: testBuild === undefined ? [] : [shellCommand(testBuild)],
    run: plan.run,
  });
}
