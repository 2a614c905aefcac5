import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { groupBy } from '../../model/collections.js';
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
  const lean = [true, false].map((slices) => ({ slices, way: LEAN }));
  const own = goOwnWays(suite).map((way) => ({ slices: true, way }));
  const helperFiles = project.fix.paths.filter(
    (path) => suite.helpers.includes(posix.dirname(path)) && !isGoTest(path),
  );
  return {
    // A file of helpers or benchmarks has nothing to run.
    files: files.filter((file) => suite.tests.get(file)?.length),
    imported: [...suite.tested, ...helperFiles, ...goFilesIn(project.fix, folder).filter(isGoTest)],
    harnesses: [...lean, ...own].map((settings) => harnessOf(suite, settings)),
    detected: [{ what: 'Runner', value: 'go test', source: posix.join(suite.module.folder, 'go.mod') }],
    conditions: [suite.distant, suite.versions[0]?.sources.map(({ text }) => text)],
    versionCommands: [['go', 'version']],
  };
}

function harnessOf(atFix: TestPackage, settings: Settings): Harness {
  return {
    exitCodeOnly: false,
    compilesDependencies: true,
    ...(settings.way.sentence ? { ownWay: settings.way.sentence } : {}),
    async recipes(snapshot, firstVariant) {
      const suite = await withRewrittenTests(atFix, snapshot, GO_TESTS);
      const all = await Promise.all(
        suite.versions.map((version) => goRecipes(suite, version, snapshot, settings)),
      );
      const recipes = [
        ...all.map(({ asModule }) => asModule),
        ...all.flatMap(({ inGopath }) => inGopath ?? []),
        ...all.map(({ upgraded }) => upgraded),
      ];
      return withFirst(recipes, firstVariant);
    },
  };
}
