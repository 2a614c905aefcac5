import { createHash } from 'node:crypto';
import type { Toolchain } from '../../model/toolchain.js';
import {
  configuredInstall,
  type FailureStage,
  type Project,
  type Recipe,
  type Snapshot,
  shellCommand,
  type Tools,
} from '../ecosystem.js';
import { type ClassIndex, classNameOf, indexClasses } from './classes.js';
import type { Framework } from './frameworks.js';
import { adviceFor, declaredLevel, oldestJdkFor } from './jdk.js';
import { type Layout, layoutOf } from './layout.js';
import { ownBuild } from './own-build.js';
import { planOf } from './plan.js';
import { directProduction, listIn, type Production, type Site } from './production.js';
import { hasSnapshotVersions, productionLibraries } from './resolve.js';
import { compiledShims } from './shims.js';
import { type TestForm, testFormsOf } from './test-forms.js';

/** What the fix says about a suite. */
export interface AtFix {
  project: Project;
  files: string[];
  index: ClassIndex;
  layout: Layout;
  framework: Framework;
  level: number | undefined;
  jdks: readonly Toolchain[];
  /** The test sources that the change edits, as the base has them. */
  atBase: ReadonlyMap<string, string | undefined>;
  /** The libraries of the tests: resolved, or committed as jars. */
  libraries: Tools | undefined;
  testJars: string[];
}

/** How a harness builds, unless a snapshot makes it try another way. */
export interface Approach {
  jdk: Toolchain;
  runsOwnBuild: boolean;
}

interface Rung {
  form: string;
  helpsWith: FailureStage[];
  tests: TestForm;
  site: Site;
  production: Production | undefined;
  note?: string;
}

export async function recipesFor(
  fix: AtFix,
  approach: Approach,
  snapshot: Snapshot,
  firstVariant: string | undefined,
): Promise<Recipe[]> {
  const { files, project } = fix;
  const [file = ''] = files;
  const index = indexClasses(snapshot.tree, file, project.isTestSide);
  const forms = await testFormsOf(fix, snapshot, index);
  const [tests] = forms;
  const layout = layoutOf(
    snapshot.tree,
    index,
    { path: file, name: classNameOf(file, tests.sources.get(file) ?? '') },
    tests.used,
  );
  const site = { snapshot, layout, jdk: approach.jdk };
  const produce = (where: Site): Production | undefined =>
    approach.runsOwnBuild ? ownBuild(where, project.overrides.build) : directProduction(where, 'next');
  const production = produce(site);
  const oldSite = {
    ...site,
    jdk: oldestJdkFor(declaredLevel(layout.declared.text) ?? fix.level, fix.jdks) ?? site.jdk,
  };
  const buildStops: FailureStage[] = ['install', 'source-build'];
  const rungs: Rung[] = [
    ...forms.map((form) => ({ form: form.name, helpsWith: form.helpsWith, tests: form, site, production })),
    {
      form: 'previous releases',
      helpsWith: buildStops,
      tests,
      site,
      production: approach.runsOwnBuild ? production : directProduction(site, 'previous'),
      note: 'Took the release before each -SNAPSHOT dependency.',
    },
    {
      form: 'nearest JDK',
      helpsWith: [...buildStops, 'run'],
      tests,
      site: oldSite,
      production: produce(oldSite),
      note: `Used JDK ${oldSite.jdk.version[0]}.`,
    },
    {
      form: 'own build',
      helpsWith: buildStops,
      tests,
      site,
      production: ownBuild(site, project.overrides.build),
      note: `Built the production code with ${layout.tool}.`,
    },
  ];
  const recipes = rungs.flatMap((rung) =>
    rung.production ? [recipeOf(fix, index, rung, rung.production)] : [],
  );
  return recipes.toSorted((a, b) => Number(b.variant === firstVariant) - Number(a.variant === firstVariant));
}

function recipeOf(
  fix: AtFix,
  index: ClassIndex,
  { form, helpsWith, tests, site, note }: Rung,
  production: Production,
): Recipe {
  const { snapshot, layout, jdk } = site;
  const { install, testBuild } = fix.project.overrides;
  const carry = fix.testJars.filter((path) => !snapshot.tree.has(path));
  // The fix's libraries include those of its production code, which saves a resolution wherever they are the same.
  const spare = fix.libraries && productionLibraries(fix.layout.declared, 'next');
  const own = spare && production.tools.find(({ key }) => key === spare.key);
  const libraries = [
    ...production.classPath.filter((entry) => !own || entry !== listIn(snapshot, own)),
    ...(fix.libraries ? [listIn(snapshot, fix.libraries)] : []),
  ];
  const plan = planOf({
    fix,
    site,
    index,
    sources: tests.sources,
    production,
    libraries,
    jars: [...layout.jars, ...carry],
  });
  const rewritten = [...tests.sources].filter(([path, text]) => text !== snapshot.tree.read(path));
  const edits = { ...production.edits, ...Object.fromEntries(rewritten) };
  const installation = install === undefined ? production.install : configuredInstall(install);
  const usesReleases = form !== 'previous releases' && hasSnapshotVersions(layout.declared);
  return {
    variant: form,
    identity: createHash('sha256')
      .update(
        JSON.stringify([
          jdk.home,
          production.tools,
          production.build.length,
          production.compilesSources,
          edits,
        ]),
      )
      .digest('hex'),
    helpsWith,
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
      ...production.tools.filter((tools) => tools !== own),
    ],
    ...(installation ? { install: installation } : {}),
    outerFiles: { ...production.outerFiles, ...plan.files },
    links: [],
    build: [...production.build, plan.compile],
    buildOutputs: [],
    testBuild: testBuild === undefined ? [] : [shellCommand(testBuild)],
    run: plan.run,
  };
}
