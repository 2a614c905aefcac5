import { posix } from 'node:path';
import { withFirst } from '../../adaptations/fallbacks.js';
import { groupBy } from '../../model/collections.js';
import type { Ecosystem, Harness, Project, Suite } from '../ecosystem.js';
import { isGoTest } from './packages.js';
import { goRecipe } from './recipes.js';
import { readTestPackage } from './test-package.js';

export const goEcosystem: Ecosystem = {
  isTestFile: (path) => isGoTest(path) && !/(?:^|\/)(?:testdata|vendor)\//.test(path),

  async suites(files, project) {
    const folders = [...groupBy(files, posix.dirname)];
    const suites = await Promise.all(folders.map(([folder, own]) => suiteOf(project, folder, own)));
    return suites.filter((suite) => suite.files.length > 0);
  },
};

async function suiteOf(project: Project, folder: string, files: readonly string[]): Promise<Suite> {
  const suite = await readTestPackage(project, folder, files);
  const harnessOf = (slices: boolean): Harness => ({
    exitCodeOnly: false,
    recipes: async (snapshot, firstVariant) =>
      withFirst(
        await Promise.all(suite.versions.map((version) => goRecipe(suite, version, snapshot, slices))),
        firstVariant,
      ),
  });
  const helperFiles = project.fix.paths.filter(
    (path) => suite.helpers.includes(posix.dirname(path)) && !isGoTest(path),
  );
  return {
    // A file of helpers or benchmarks has nothing to run.
    files: files.filter((file) => suite.tests.get(file)?.length),
    imported: [...suite.tested, ...helperFiles],
    harnesses: [harnessOf(true), harnessOf(false)],
    versionCommands: [['go', 'version']],
  };
}
