import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { groupBy } from '../../model/collections.js';
import type { Recipe } from '../../model/recipe.js';
import type { Toolchain } from '../../model/toolchain.js';
import { LEAN } from '../compiled/own-way.js';
import { withRewrittenTests } from '../compiled/test-versions.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { GO_RUNNERS } from './flags.js';
import { goOwnWays } from './own-ways.js';
import { goFilesIn, isGoTest } from './packages.js';
import { goUsedInProduction } from './production-use.js';
import { goRecipes, type Settings } from './recipes.js';
import { goScriptSuite } from './script.js';
import { readTestPackage, type TestPackage } from './test-package.js';
import { GO_TESTS } from './test-syntax.js';
import { GO_SOURCE } from './toolchain/go-source.js';
import { goOfItsDay, onGo, usesGoOfItsDay } from './toolchain/other-go.js';

export const goEcosystem: Ecosystem = {
  runners: GO_RUNNERS,
  usedInProduction: goUsedInProduction,
  isTestFile: (path) => isGoTest(path) && !/(?:^|\/)(?:testdata|vendor)\//.test(path),

  async suites(files, project) {
    if (project.script && !isGoTest(project.script)) return [goScriptSuite(project.script, project)];
    const folders = [...groupBy(files, posix.dirname)];
    const suites = await Promise.all(folders.map(([folder, own]) => suiteOf(project, folder, own)));
    return suites.filter((suite) => suite.files.length > 0);
  },
};

async function suiteOf(project: Project, folder: string, files: readonly string[]): Promise<Suite> {
  const suite = await readTestPackage(project, folder, files);
  const installed = await project.toolchains(GO_SOURCE.finder);
  const lean = [true, false].map((slices) => ({ slices, way: LEAN }));
  const own = goOwnWays(suite).map((way) => ({ slices: true, way }));
  const helperFiles = project.fix.paths.filter(
    (path) => suite.helpers.includes(posix.dirname(path)) && !isGoTest(path),
  );
  return {
    // A file of helpers or benchmarks has nothing to run.
    files: files.filter((file) => suite.tests.get(file)?.length),
    imported: [...suite.tested, ...helperFiles, ...goFilesIn(project.fix, folder).filter(isGoTest)],
    harnesses: [...lean, ...own].map((settings) => harnessOf(suite, settings, installed)),
    detected: [{ what: 'Runner', value: 'go test', source: posix.join(suite.module.folder, 'go.mod') }],
    conditions: [installed, suite.distant, suite.versions[0]?.sources.map(({ text }) => text)],
    versionCommands: [['go', 'version']],
  };
}

function harnessOf(atFix: TestPackage, settings: Settings, installed: readonly Toolchain[]): Harness {
  return {
    exitCodeOnly: false,
    compilesDependencies: true,
    ...(settings.way.sentence ? { ownWay: settings.way.sentence } : {}),
    async recipes(snapshot, firstVariant) {
      const suite = await withRewrittenTests(atFix, snapshot, GO_TESTS);
      const recipesFor = async (go?: Toolchain): Promise<[plain: Recipe[], upgraded: Recipe[]]> => {
        const newestMinor = go && GO_SOURCE.releaseOf(go);
        const all = await Promise.all(
          suite.versions.map((version) => goRecipes(suite, version, snapshot, { ...settings, newestMinor })),
        );
        const inGopath = all.flatMap((recipes) => recipes.inGopath ?? []);
        return [[...all.map(({ asModule }) => asModule), ...inGopath], all.map(({ upgraded }) => upgraded)];
      };
      const go = goOfItsDay(installed, snapshot, suite.folder);
      const ofItsDay = await recipesFor(go);
      const onOtherGo = ofItsDay.flat().map((recipe) => onGo(go, recipe));
      if (usesGoOfItsDay(firstVariant)) return withFirst(onOtherGo, firstVariant);
      const [plain, upgraded] = go ? await recipesFor() : ofItsDay;
      const fallback = onOtherGo
        .slice(0, 1)
        .map((recipe): Recipe => ({ ...recipe, helpsWith: ['source-build'] }));
      return withFirst([...plain, ...fallback, ...upgraded], firstVariant);
    },
  };
}
