import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { isWithin } from '../../model/paths.js';
import {
  type FailureStage,
  type Recipe,
  type RunRequest,
  recipeWith,
  type VariantId,
} from '../../model/recipe.js';
import { listSome } from '../../model/text.js';
import type { SourceFile } from '../../syntax/node.js';
import { type TestVersion, withRewrittenTests } from '../compiled/test-versions.js';
import type { Project, Snapshot } from '../ecosystem.js';
import { BUILD_FILE, type BuildSystem, buildSystemsOf, standardsOf } from './build-systems.js';
import { BEGUN, CHOSEN_TEST, withChooser } from './called-tests.js';
import { declaresTests, type Framework, hasMain } from './frameworks.js';
import { INCLUDE, type Includes, includedFile, includesOf, sourcesOfHeaders } from './includes.js';
import { C_TESTS, sliceTo } from './slice.js';
import { type Case, type Settings, stepsOf, type TestProgram } from './steps.js';
import { C_SOURCE, isSource, parseC } from './syntax.js';

/** One test file at the fix. */
export interface TestFile {
  project: Project;
  file: string;
  includes: Includes;
  framework: Framework | undefined;
  /** The paths of its tests. With none, the whole program is the one test. */
  tests: string[][];
  /** Files that may hold what the whole program must print. */
  expected?: string[];
  versions: TestVersion[];
}

/** How one recipe differs from the first. */
interface Change {
  id?: string;
  helpsWith: FailureStage[];
  note?: string;
  version?: TestVersion;
  system?: BuildSystem;
  isUncut?: true;
  isByHand?: true;
  isOld?: true;
  /** The test-side files to take from the commit itself. By default its build files. */
  restores?: (path: string) => boolean;
}

const MAX_SIBLINGS = 30;
const MAX_LIBRARY_SOURCES = 200;

export async function programRecipes(
  atFix: TestFile,
  settings: Settings,
  snapshot: Snapshot,
  first: VariantId | undefined,
): Promise<Recipe[]> {
  const suite = await withRewrittenTests(atFix, snapshot, C_TESTS);
  const { file, project, includes } = suite;
  const [system, ...otherSystems] = buildSystemsOf(snapshot.tree, file) as [BuildSystem];
  const helpers = [...includes.files, ...sourcesOfHeaders(project.fix, includes.files)];
  const changes: Change[] = [
    { helpsWith: [] },
    ...suite.versions.slice(1).map((version) => ({ helpsWith: version.helpsWith, version })),
    {
      id: 'own helpers',
      helpsWith: ['test-build'],
      note: "Used the commit's own test helpers.",
      restores: (path) => BUILD_FILE.test(path) || helpers.includes(path),
    },
    { id: 'uncut', helpsWith: ['test-build'], isUncut: true },
    {
      id: 'by hand',
      helpsWith: ['test-build'],
      note: "Linked the test with the commit's libraries, outside its build.",
      isByHand: true,
    },
    {
      id: 'old standard',
      helpsWith: ['source-build'],
      note: 'Compiled with the language standard of its day.',
      isOld: true,
    },
    ...otherSystems.map((other: BuildSystem): Change => ({ helpsWith: ['source-build'], system: other })),
  ];
  const parts = partsOf(suite, snapshot);
  const recipes = await Promise.all(
    changes.map((change) => recipeOf(suite, settings, snapshot, parts, { system, ...change })),
  );
  return withFirst(recipes, first);
}

/** What all recipes of one snapshot share. */
interface Parts {
  test: TestProgram;
  /** The other files of the framework's tests. Emptying them saves their build, and their errors. */
  otherTests: string[];
}

function partsOf({ project, file, framework, includes }: TestFile, { tree }: Snapshot): Parts {
  const textOf = (path: string): string => tree.read(path) ?? '';
  const here = includesOf(tree, [file], project);
  const folder = project.testRootOf(file) ?? posix.dirname(file);
  const neighbours = tree.paths.filter(
    (path) =>
      path !== file &&
      isSource(path) &&
      project.isTestSide(path) &&
      isWithin(path, folder) &&
      !here.files.includes(path),
  );
  const ownHasMain = hasMain(textOf(file));
  const alike = neighbours.filter(
    (path) =>
      C_SOURCE.test(path) === C_SOURCE.test(file) &&
      (framework ? declaresTests(textOf(path), framework) : ownHasMain) &&
      hasMain(textOf(path)) === ownHasMain,
  );
  const sharedIncludes = (path: string): number =>
    includes.named.filter((name) => textOf(path).includes(name)).length;
  const rank = (path: string): number =>
    100 * Number(posix.dirname(path) === posix.dirname(file)) + sharedIncludes(path);
  const withoutMain = (paths: string[]): string[] =>
    paths.filter((path) => !here.files.includes(path) && !hasMain(textOf(path)));
  const isVendored =
    framework && here.files.some((path) => framework.header.test(path)) && framework.name === 'googletest';
  return {
    test: {
      file,
      siblings: alike.toSorted((a, b) => rank(b) - rank(a)).slice(0, MAX_SIBLINGS),
      isByHand: file === project.script,
      includeFolders: here.folders,
      helpers: withoutMain(
        sourcesOfHeaders(tree, here.files.filter(project.isTestSide)).filter(project.isTestSide),
      ),
      linkFlags: (framework?.linkFlags(includes.named) ?? []).filter(
        (flag) => !(ownHasMain && /main/i.test(flag)) && !isVendored,
      ),
      sources: withoutMain(
        tree.paths
          .filter((path) => isSource(path) && project.isImplementation(path))
          .slice(0, MAX_LIBRARY_SOURCES),
      ),
    },
    otherTests: framework && !ownHasMain ? alike : [],
  };
}

async function recipeOf(
  suite: TestFile,
  settings: Settings,
  snapshot: Snapshot,
  parts: Parts,
  change: Change & { system: BuildSystem },
): Promise<Recipe> {
  const { project, file, framework, tests } = suite;
  const {
    version = suite.versions[0] as TestVersion,
    system,
    restores = (path) => BUILD_FILE.test(path),
  } = change;
  const names = snapshot.tests.map(({ name }) => name);
  const cuts = tests.length > 0 && names.length > 0 && !change.isUncut && !snapshot.runsWholeFiles;
  const [source] = version.sources as [SourceFile];
  const sliced = withoutAbsentIncludes(
    cuts ? await sliceTo(source, framework, names) : source.text,
    suite,
    snapshot,
  );
  const edits: Recipe['edits'] = {
    ...(await ownVersionsOf(project, snapshot, (path) => path !== file && restores(path))),
    ...Object.fromEntries((change.isUncut ? [] : parts.otherTests).map((path) => [path, '\n'])),
    [file]: framework || tests.length === 0 ? sliced : withChooser(await parseC(file, sliced)),
  };
  const test = { ...parts.test, isByHand: change.isByHand ?? parts.test.isByHand };
  const hasRun = (output: string): boolean =>
    framework?.hasRun(output) ??
    (tests.length === 0 || (output.includes(BEGUN) && !/:\d+:\w+:IGNORE/.test(output)));
  return recipeWith({
    variant: [version.id, change.id].filter(Boolean).join(', '),
    identity: JSON.stringify([edits, system, test.isByHand, change.isOld]),
    helpsWith: change.helpsWith,
    alterations: [
      ...(cuts ? [`Kept only ${listSome(names)} of the file's tests, with the helpers in use.`] : []),
      ...version.alterations,
      ...(change.note ? [change.note] : []),
    ],
    carry: suite.expected ?? [],
    edits,
    ...stepsOf({
      project,
      snapshot,
      settings,
      system,
      subject: { test },
      standards: change.isOld && standardsOf(snapshot.date),
      casesOf: (request) => casesOf(suite, request),
      reader: { tree: snapshot.tree, hasRun },
    }),
  });
}

/** Each test gets a process of its own, so that a crash is that test's failure alone. */
function casesOf({ framework, tests, expected }: TestFile, { selectors, titles }: RunRequest): Case[] {
  if (tests.length === 0) return [{ path: [], expected }];
  const titled = tests.filter((path) => titles?.some((title) => path.join('.').includes(title)));
  return (selectors ?? (titled.length > 0 ? titled : tests)).map((path) =>
    framework ? { path, args: framework.argumentsFor(path) } : { path, env: { [CHOSEN_TEST]: path.join() } },
  );
}

/** The commit's own text of the test-side files that the fix's have replaced. */
export async function ownVersionsOf(
  project: Project,
  snapshot: Snapshot,
  isWanted: (path: string) => boolean,
): Promise<Recipe['edits']> {
  const edits: Recipe['edits'] = {};
  for (const path of snapshot.tree.paths.filter((one) => project.isTestSide(one) && isWanted(one))) {
    const text = snapshot.tree.read(path);
    const own = text === project.fix.read(path) ? await snapshot.original(path) : undefined;
    if (own !== undefined && own !== text) edits[path] = own;
  }
  return edits;
}

/** The selected tests may need nothing from a header that the project got later. */
function withoutAbsentIncludes(text: string, { project, file }: TestFile, { tree }: Snapshot): string {
  return text.replace(INCLUDE, (line, _quote, name: string) => {
    const isAbsent =
      includedFile(project.fix, file, name) !== undefined && includedFile(tree, file, name) === undefined;
    return isAbsent && !includedFile(tree, file, `${name}.in`) ? '' : line;
  });
}
