import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { isWithin, nearestFolderWith } from '../../model/paths.js';
import type { Recipe } from '../../model/recipe.js';
import { recipeWith } from '../../model/recipe.js';
import type { Tree } from '../../model/tree.js';
import { LEAN, MAX_OWN_WAYS } from '../compiled/own-way.js';
import { AS_WRITTEN } from '../compiled/test-versions.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { buildTargetOf } from './build-target.js';
import { CARGO_RUNNERS } from './cargo/flags.js';
import { cargoOwnWays } from './cargo/own-ways.js';
import { toolchainFiles } from './cargo/settings.js';
import { holdsDoctests } from './doctests.js';
import { placeOf } from './manifest/layout.js';
import { type Crate, crateAround, crateAt, manifestPath } from './manifest/manifest.js';
import { rustUsedInProduction } from './production-use.js';
import { rustRecipes, type Settings } from './recipes.js';
import { holdsTestCode, readDoctests, readTestTarget, type TestTarget, targetIn } from './test-target.js';

export const rustEcosystem: Ecosystem = {
  runners: CARGO_RUNNERS,
  usedInProduction: rustUsedInProduction,
  isTestFile: (path, { fix, isTestSideByName }) =>
    path.endsWith('.rs') &&
    isTestSideByName(path) &&
    (holdsTestCode(fix.read(path)) ||
      /^\w+!\s*[({]/m.test(fix.read(path)?.replace(/^macro_rules!/gm, '') ?? '') ||
      hasOwnHarness(path, fix)),
  hasInlineTests: (path, { fix, isTestSideByName }) =>
    path.endsWith('.rs') &&
    !isTestSideByName(path) &&
    (holdsTestCode(fix.read(path)) || holdsDoctests(fix.read(path))),

  async suites(files, project) {
    const crates = files.map((file) => ({ file, crate: crateAround(project.fix, file) }));
    const found = await Promise.all(crates.map(({ file, crate }) => crate && testsOf(project, crate, file)));
    const targets = found.filter((target) => target !== undefined);
    // Most Rust source files hold tests, so a fix touches many files whose tests it did not change.
    const hasOnlyOldTests = ({ file, hasChangedTests }: TestTarget): boolean =>
      project.changed.includes(file) && !hasChangedTests;
    const wanted = targets.every(hasOnlyOldTests)
      ? targets
      : targets.filter((target) => !hasOnlyOldTests(target));
    const strays = crates
      .filter(({ crate }) => !crate)
      .map(({ file }) => ({ files: [file], imported: [], harnesses: [] }));
    return [...wanted.map(suiteOf), ...strays];
  },
};

function hasOwnHarness(path: string, fix: Tree): boolean {
  // Reading a manifest is too slow to do for each of thousands of sample programs.
  const folder = nearestFolderWith(fix, posix.dirname(path), 'Cargo.toml');
  const crate = folder && /^harness\s*=/m.test(fix.read(manifestPath(folder)) ?? '') && crateAt(fix, folder);
  return crate ? placeOf(fix, crate, path).target.harness === false : false;
}

/** A file gives one suite. Its doctests are that suite if it has no other tests, or if only they have changed. */
async function testsOf(project: Project, crate: Crate, file: string): Promise<TestTarget | undefined> {
  const doctests = await readDoctests(project, crate, file);
  if (!project.isTestSide(file) && !holdsTestCode(project.fix.read(file))) return doctests;
  const tests = await readTestTarget(project, crate, file);
  const prefersDoctests =
    project.changed.includes(file) && doctests?.hasChangedTests && !tests.hasChangedTests;
  return prefersDoctests ? doctests : tests;
}

function suiteOf(suite: TestTarget): Suite {
  const { project, crate, file, versions } = suite;
  const hasPin = toolchainFiles(crate.folder).some((path) => project.fix.has(path));
  // The pinned toolchain may not be installed.
  const own = cargoOwnWays(suite).flatMap((way) =>
    (hasPin ? [true, false] : [true]).map((isPinned) => ({ slices: true, isPinned, way })),
  );
  const settings: Settings[] = [
    { slices: true, isPinned: true, way: LEAN },
    ...(hasPin ? [{ slices: true, isPinned: false, way: LEAN }] : []),
    { slices: false, isPinned: true, way: LEAN },
    ...own.slice(0, MAX_OWN_WAYS),
  ];
  const sources = project.fix.paths.filter(
    (path) => path.endsWith('.rs') && isWithin(path, posix.join(crate.folder, 'src')),
  );
  const snapshots = project.fix.paths.filter(
    (path) => path.endsWith('.snap') && posix.dirname(path) === posix.join(posix.dirname(file), 'snapshots'),
  );
  return {
    files: [file],
    imported: [...(versions[0]?.sources.map(({ path }) => path) ?? []), ...sources, ...snapshots],
    harnesses: settings.map((own) => harnessOf(suite, own)),
    // Inline tests are carried although their file is production code, so the cache key must hold them.
    conditions: [
      versions.map((version) => version.sources.map(({ text }) => text.trimEnd())),
      suite.features,
    ],
    detected: [{ what: 'Runner', value: 'cargo test', source: manifestPath(crate.folder) }],
    versionCommands: [['rustc', '--version']],
  };
}

function harnessOf(atFix: TestTarget, settings: Settings): Harness {
  return {
    exitCodeOnly: atFix.kind === 'exit-code',
    buildsIncrementally: true,
    compilesDependencies: true,
    // Any file may be included in the code. A build script may write beside the source, which does not stay.
    warmCaches: { timedFiles: /./, renewedFiles: /\/build\.rs$/ },
    ...(settings.way.sentence ? { ownWay: settings.way.sentence } : {}),
    async recipes(snapshot, firstVariant) {
      const suite = await targetIn(snapshot, atFix);
      const target = await buildTargetOf(suite, snapshot);
      if (target === undefined) return [withoutCrate(suite, firstVariant)];
      const recipes = await Promise.all(
        suite.versions.map((version) => rustRecipes(suite, version, snapshot, target, settings)),
      );
      const inOrder = [
        ...recipes.flatMap(({ ofTheirDay }) => ofTheirDay),
        ...recipes.flatMap(({ updated }) => updated),
      ];
      return withFirst(inOrder, firstVariant);
    },
  };
}

function withoutCrate({ crate }: TestTarget, variant = AS_WRITTEN): Recipe {
  const error = {
    kind: 'missing-api',
    message: `The crate ${crate.library} is not in this commit.`,
    stack: '',
  } as const;
  return recipeWith({
    variant,
    run: () => ({ command: { program: 'false', args: [], cwd: '.' }, read: () => ({ results: [], error }) }),
  });
}
