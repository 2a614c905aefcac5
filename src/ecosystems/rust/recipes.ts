import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import type { Recipe } from '../../model/recipe.js';
import { recipeWith } from '../../model/recipe.js';
import { listSome } from '../../model/text.js';
import { configuredArgs, type Way } from '../compiled/own-way.js';
import { groupsOf, PROGRAM, programSteps } from '../compiled/programs.js';
import type { TestVersion } from '../compiled/test-versions.js';
import type { Snapshot } from '../ecosystem.js';
import { shimPath } from '../shim-path.js';
import { type Choice, placeTests, testPathOf } from './adapt/sliced-tests.js';
import type { BuildTarget } from './build-target.js';
import { featuresFor } from './cargo/features.js';
import { CARGO_RUNNERS, cargoFlagsOf } from './cargo/flags.js';
import { installOf } from './cargo/install.js';
import { CARGO_ENV, profilesLike, toolchainEdits } from './cargo/settings.js';
import { ownSourcesOf } from './manifest/layout.js';
import { manifestPath } from './manifest/manifest.js';
import { oldManifest } from './manifest/old-manifest.js';
import { fittedTestCrates } from './manifest/test-crates.js';
import type { PathOf } from './report.js';
import { runnerOf, testOf } from './runners.js';
import { withoutCommentLines } from './syntax.js';
import type { TestTarget } from './test-target.js';

/** The choices that a harness makes once, for all snapshots. */
export interface Settings {
  slices: boolean;
  /** Uses the toolchain that the fix pins, rather than the machine's default. */
  isPinned: boolean;
  way: Way;
}

const SHIM = shimPath('rust', 'cargo-build.cjs');
// An old release of a dependency may not compile with today's compiler, where a later one does.
const IN_DEPENDENCY = /registry\/src\/|failed to run custom build command/;
interface Dependencies {
  /** Leaves out those that the commit's code does not name. */
  prunes?: boolean;
  /** Takes newer releases of those that do not compile. */
  updates?: boolean;
  /** Takes those of the tests from the fix. That changes nothing at the fix, so it is no variant. */
  upgrades?: boolean;
}

/** A recipe for each choice of dependencies. */
export async function rustRecipes(
  suite: TestTarget,
  version: TestVersion,
  snapshot: Snapshot,
  target: BuildTarget,
  settings: Settings,
): Promise<Record<'ofTheirDay' | 'updated', Recipe[]>> {
  const { project } = suite;
  const { tree, root } = snapshot;
  const { crate } = target;
  const { way } = settings;
  const hasOwnHarness = suite.place.target.harness === false;
  const slices = settings.slices && !hasOwnHarness;
  const picksTests = slices && snapshot.tests.length > 0 && !snapshot.needsNeighbours;
  const tests = snapshot.tests.map(({ selector }) => testOf(selector));
  const place = (choice: Choice): ReturnType<typeof placeTests> =>
    placeTests(suite, version.sources, choice, snapshot, target);
  const { files, testCode } = await place(picksTests ? tests : slices ? 'file' : 'everything');
  const groups = picksTests ? groupsOf(tests, suite.isEdited) : [];
  const apart = await Promise.all(
    groups.map(async (group) => ({ tests: group, files: (await place(group)).files })),
  );

  const compiled = ownSourcesOf(tree, crate).map((path) => files[path] ?? tree.read(path));
  const code = withoutCommentLines([testCode, ...compiled].join('\n'));
  const test = {
    name: target.targetName,
    path: posix.relative(crate.folder, target.root),
    ...(hasOwnHarness ? { harness: false } : {}),
    ...(crate.edition === suite.crate.edition ? {} : { edition: suite.crate.edition }),
  };
  const flags = cargoFlagsOf([
    ...suite.features.map((feature) => `--features=${feature}`),
    ...way.args,
    ...configuredArgs(project, CARGO_RUNNERS),
  ]);
  const features = featuresFor(crate, suite.crate, flags, testCode);
  const { cwd = crate.folder } = project.runner;
  const cargoArguments = [
    `--manifest-path=${posix.join(root, manifestPath(crate.folder))}`,
    ...(target.kind === 'lib' ? ['--lib'] : [`--${target.kind}`, target.targetName]),
    ...features.enabled.map((feature) => `--features=${feature}`),
    ...flags.build,
  ];
  const workspace = posix.join(root, crate.workspace.folder);
  const testFiles = Object.fromEntries(
    version.sources.map(({ path }) => [testPathOf(path, suite, target), path]),
  );
  const stepsOf = (updates: boolean): ReturnType<typeof programSteps> =>
    programSteps(
      {
        root,
        cwd: crate.folder,
        // Cargo reads its configuration from the folder that it starts in.
        buildFolder: isWithin(crate.folder, cwd) ? cwd : crate.folder,
        env: { ...CARGO_ENV, ...way.env, CARGO_INCREMENTAL: snapshot.isFresh ? '0' : '1' },
        compile: [
          process.execPath,
          SHIM,
          PROGRAM,
          posix.join(snapshot.kept, 'target'),
          workspace,
          updates ? 'updated' : 'locked',
          ...cargoArguments,
        ],
        testFiles,
        apart,
        testOf,
        ...runnerOf(suite, {
          modulePath: target.modulePath,
          args: flags.run,
          isolates: project.runner.name === 'nextest' || 'NEXTEST' in way.env,
          pathOf: pathsAtFix(testFiles, snapshot, target),
        }),
      },
      project.overrides,
    );

  const testCrates = fittedTestCrates(tree, project.fix, crate, project.isTestSide);
  const recipeOf = async ({
    prunes = false,
    updates = false,
    upgrades = false,
  }: Dependencies): Promise<Recipe> => {
    const steps = stepsOf(updates);
    const changes = [...(prunes ? ['pruned'] : []), ...(updates ? ['updated'] : [])];
    const manifest = oldManifest({
      tree,
      crate,
      fix: project.fix,
      atFix: suite.crate,
      code,
      testCode,
      test: target.kind === 'test' ? test : undefined,
      addedFeatures: features.added,
      keepsAll: !settings.slices,
      prunes,
      upgrades,
    });
    const edits = { ...toolchainEdits(suite, target, settings.isPinned), ...testCrates, ...manifest.edits };
    return recipeWith({
      variant: [version.id, ...changes].join(', '),
      identity: JSON.stringify([version.id, manifest.edits, ...(updates ? ['updated'] : [])]),
      helpsWith:
        changes.length > 0 && version.helpsWith.length === 0
          ? ['install', 'source-build']
          : version.helpsWith,
      ...(updates ? { mends: IN_DEPENDENCY } : {}),
      ...(upgrades ? { helpsWith: ['test-build'], changesOnly: 'environment' } : {}),
      alterations: [
        ...(picksTests ? [`Kept only ${listSome(tests)} of the file's tests, with the helpers in use.`] : []),
        ...(suite.inline.has(suite.file)
          ? [
              `Grafted only the test code of ${suite.file} into the commit's own ${target.hostOf(suite.file)}.`,
            ]
          : []),
        ...(suite.kind === 'doctests'
          ? [`Took only the doctests of ${suite.file}, and ran them as tests.`]
          : []),
        ...version.alterations,
        ...manifest.alterations,
        ...(updates ? ['Updated the dependencies that did not compile.'] : []),
      ],
      edits: { ...files, ...edits },
      install: await installOf(suite, snapshot, target, manifest.hasDependencies, edits),
      links:
        crate.folder === suite.crate.folder || target.kind !== 'test'
          ? []
          : [{ path: posix.join(crate.folder, 'tests'), target: posix.join(suite.crate.folder, 'tests') }],
      ...steps,
      outerFiles: { ...steps.outerFiles, '../.cargo/config.toml': profilesLike(suite.crate) },
    });
  };
  return {
    ofTheirDay: await Promise.all([{}, { prunes: true }, { upgrades: true }].map(recipeOf)),
    updated: await Promise.all([{ updates: true }, { prunes: true, updates: true }].map(recipeOf)),
  };
}

function pathsAtFix(
  testFiles: Record<string, string>,
  { root, tree }: Snapshot,
  target: BuildTarget,
): PathOf {
  return (printed) => {
    // A trace's paths are relative to where the test runs, and a panic's to the workspace.
    const base = printed.startsWith('./') ? target.crate.folder : target.crate.workspace.folder;
    const path = posix.relative(root, posix.resolve(root, base, printed));
    // The "./" keeps a line of the old source file apart from a line of the test, which has the same path.
    return testFiles[path] ?? (tree.has(path) ? `./${path}` : undefined);
  };
}
