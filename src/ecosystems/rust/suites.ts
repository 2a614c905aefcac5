import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { isWithin } from '../../model/paths.js';
import type { Recipe } from '../../model/recipe.js';
import { recipeWith } from '../../model/recipe.js';
import { AS_WRITTEN } from '../compiled/test-versions.js';
import type { Ecosystem, Harness, Suite } from '../ecosystem.js';
import { buildTargetOf } from './build-target.js';
import { crateAround } from './manifest/manifest.js';
import { rustRecipes, type Settings, toolchainFiles } from './recipes.js';
import { holdsTestCode, readTestTarget, type TestTarget } from './test-target.js';

export const rustEcosystem: Ecosystem = {
  isTestFile: (path, { fix, isTestSideByName }) =>
    path.endsWith('.rs') &&
    isTestSideByName(path) &&
    (holdsTestCode(fix.read(path)) ||
      /^\w+!\s*[({]/m.test(fix.read(path)?.replace(/^macro_rules!/gm, '') ?? '')),
  hasInlineTests: (path, { fix, isTestSideByName }) =>
    path.endsWith('.rs') && !isTestSideByName(path) && holdsTestCode(fix.read(path)),

  async suites(files, project) {
    const crates = files.map((file) => ({ file, crate: crateAround(project.fix, file) }));
    const targets = await Promise.all(
      crates.flatMap(({ file, crate }) => (crate ? [readTestTarget(project, crate, file)] : [])),
    );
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

function suiteOf(suite: TestTarget): Suite {
  const { project, crate, file, versions } = suite;
  const hasPin = toolchainFiles(crate.folder).some((path) => project.fix.has(path));
  const settings: Settings[] = [
    { slices: true, isPinned: true },
    ...(hasPin ? [{ slices: true, isPinned: false }] : []),
    { slices: false, isPinned: true },
  ];
  const sources = project.fix.paths.filter(
    (path) => path.endsWith('.rs') && isWithin(path, posix.join(crate.folder, 'src')),
  );
  return {
    files: [file],
    imported: [...(versions[0]?.sources.map(({ path }) => path) ?? []), ...sources],
    harnesses: settings.map((own) => harnessOf(suite, own)),
    // Inline tests are carried although their file is production code, so the cache key must hold them.
    conditions: versions.map((version) => version.sources.map(({ text }) => text.trimEnd())),
    versionCommands: [['rustc', '--version']],
  };
}

function harnessOf(suite: TestTarget, settings: Settings): Harness {
  return {
    exitCodeOnly: false,
    async recipes(snapshot, firstVariant) {
      const target = await buildTargetOf(suite, snapshot);
      if (target === undefined) return [withoutCrate(suite, firstVariant)];
      const recipes = await Promise.all(
        suite.versions.map((version) => rustRecipes(suite, version, snapshot, target, settings)),
      );
      return withFirst(recipes.flat(), firstVariant);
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
