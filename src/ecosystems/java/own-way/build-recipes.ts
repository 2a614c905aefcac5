import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Recipe } from '../../../model/recipe.js';
import { configuredInstall, recipeWith, shellCommand } from '../../../model/recipe.js';
import type { Tree } from '../../../model/tree.js';
import type { TestVersion } from '../adapt/test-versions.js';
import { type ClassIndex, classesNamedIn, codeOf, isTestClass, type JavaClass } from '../classes.js';
import { adviceFor, declaredLevel } from '../install/jdk.js';
import { ownBuild } from '../install/own-build.js';
import { type BuildContext, WORK_FOLDER } from '../install/production.js';
import type { SuiteAtFix } from '../strategy.js';
import { runByBuild } from './build-run.js';

const UNNEEDED_LIST = `${WORK_FOLDER}/unneeded`;
const FOUND_BY_SCANNING =
  /^@(?!SuppressWarnings|Deprecated|FunctionalInterface|Retention|Target|Documented)\w/m;

/**
 * The recipes in which the project's build runs the tests. A build compiles every test, and one that needs newer code
 * would stop it, so the tests that are not run are removed first.
 */
export function buildRecipes(
  fix: SuiteAtFix,
  context: BuildContext,
  index: ClassIndex,
  versions: readonly [TestVersion, ...TestVersion[]],
): Recipe[] {
  const { snapshot, layout, jdk } = context;
  const { install, build, testBuild } = fix.project.overrides;
  const production = ownBuild(context, build);
  if (!production || layout.tool === 'Ant') return [];
  const ownRoots = index.all.filter(({ path }) => fix.files.includes(path)).map(({ root }) => root);
  const testSide = index.all.filter(
    ({ isTest, root, path }) =>
      isTest && (ownRoots.includes(root) || root.endsWith('src/test/java')) && !path.endsWith('-info.java'),
  );
  const unnamed = foundWithoutName(snapshot.tree, index, testSide, layout.resources.test);

  const recipeOf = (tests: TestVersion, kept: ReadonlySet<string>, changes: Partial<Recipe> = {}): Recipe => {
    const rewritten = [...tests.sources].filter(
      ([path, text]) => text !== snapshot.tree.read(path) && (fix.files.includes(path) || !kept.has(path)),
    );
    const edits = { ...production.edits, ...Object.fromEntries(rewritten) };
    const unneeded = testSide
      .map(({ path }) => path)
      .filter((path) => !tests.sources.has(path) && !kept.has(path));
    return recipeWith({
      variant: tests.id,
      identity: createHash('sha256')
        .update(JSON.stringify(['build', edits, unneeded]))
        .digest('hex'),
      helpsWith: tests.helpsWith,
      alterations: [...tests.alterations, ...production.alterations],
      advice: adviceFor(jdk, declaredLevel(layout.declared.text) ?? fix.level),
      edits,
      install: configuredInstall(install),
      outerFiles: { [UNNEEDED_LIST]: unneeded.join('\0') },
      build: [shellCommand(`xargs -0 rm -f -- < ${UNNEEDED_LIST}`), ...production.build],
      testBuild: testBuild === undefined ? [] : [shellCommand(testBuild)],
      run: runByBuild(fix, context, index, tests.sources),
      ...changes,
    });
  };
  const [first] = versions;
  return [
    ...versions.map((tests) => recipeOf(tests, unnamed)),
    recipeOf(first, new Set(), { variant: 'named helpers', helpsWith: ['test-build'] }),
    recipeOf(first, new Set(testSide.map(({ path }) => path)), {
      variant: 'all tests',
      helpsWith: ['test-build', 'run'],
    }),
  ];
}

/** The helpers that a framework finds by an annotation or through a resource, and all that they use. */
function foundWithoutName(
  tree: Tree,
  index: ClassIndex,
  testSide: readonly JavaClass[],
  resourceFolders: readonly string[],
): Set<string> {
  const settings = tree.paths
    .filter((path) => resourceFolders.some((folder) => path.startsWith(`${folder}/`)))
    .filter(
      (path) => path.includes('/META-INF/') || /^\.(?:xml|properties|ya?ml)$/.test(posix.extname(path)),
    );
  const listed = new Set(settings.flatMap((path) => tree.read(path)?.match(/\w+(?:\.\w+)+/g) ?? []));
  const found = new Set(
    testSide.filter(({ name, path }) => {
      const text = tree.read(path) ?? '';
      const isFound =
        listed.has(name) || (FOUND_BY_SCANNING.test(text) && !/^(?:public )?abstract /m.test(codeOf(text)));
      return isFound && !isTestClass(path, text);
    }),
  );
  for (const { path } of found) {
    for (const used of classesNamedIn(tree.read(path) ?? '', index)) if (used.isTest) found.add(used);
  }
  return new Set([...found].map(({ path }) => path));
}
