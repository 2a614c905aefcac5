import { posix } from 'node:path';
import type { Recipe, RunPlan, RunRequest } from '../../model/recipe.js';
import { configuredInstall, recipeWith, shellCommand } from '../../model/recipe.js';
import type { Ecosystem, Project } from '../ecosystem.js';
import { readExitCode } from '../reports/exit-code.js';
import { readJunit } from '../reports/junit.js';
import { readTap } from '../reports/tap.js';

export interface CustomTest {
  command: string;
  report: 'junit' | 'tap' | 'exit-code';
  /** Relative to the snapshot. */
  reportPath?: string | undefined;
}

const DATA_FILE = /\.(?:json|ya?ml|xml|csv|txt|html?|snap|toml|ini|png|svg|golden|expected|out|in)$/i;
const SUPPORT_FILE =
  /(?:^|\/)(?:fixtures?|testdata|helpers?|support)\/|(?:^|\/)(?:__init__|conftest|helpers?)\.\w+$/;

/** Runs tests in any language with the commands that the configuration gives. */
export function customEcosystem(test: CustomTest): Ecosystem {
  return {
    isTestFile: (path, { isTestSide, isProse, hasTestName }) =>
      isTestSide(path) &&
      !isProse(path) &&
      !DATA_FILE.test(path) &&
      (hasTestName(path) || !SUPPORT_FILE.test(path)),
    suites: async (files, project) => [
      {
        files: [...files],
        imported: [],
        harnesses: [
          { exitCodeOnly: test.report === 'exit-code', recipes: async () => [recipeOf(test, project)] },
        ],
      },
    ],
  };
}

function recipeOf(test: CustomTest, { overrides, runner: { cwd = '.' } }: Project): Recipe {
  const { install, build, testBuild } = overrides;
  const path = [...new Set([posix.join(cwd, 'node_modules/.bin'), 'node_modules/.bin'])];
  return recipeWith({
    variant: 'configured',
    install: configuredInstall(install),
    build: build ? [shellCommand(build, '.', path)] : [],
    testBuild: testBuild ? [shellCommand(testBuild, '.', path)] : [],
    run: (request) => planOf(test, request, cwd, path),
  });
}

function planOf(
  test: CustomTest,
  { file, selectors, root, scratch }: RunRequest,
  cwd: string,
  path: string[],
): RunPlan {
  const ownPath = posix.join(scratch, 'report');
  const only = selectors?.length === 1 ? selectors[0] : undefined;
  const env = {
    FIRSTFAIL_TEST_FILE: posix.relative(cwd, file),
    FIRSTFAIL_TEST_NAME: only?.at(-1) ?? '',
    FIRSTFAIL_REPORT: ownPath,
  };
  const command = { ...shellCommand(test.command, cwd, path), env };
  if (test.report === 'exit-code')
    return { command, read: (_, exitCode) => readExitCode(exitCode, undefined, only) };
  const readOne = test.report === 'junit' ? readJunit : readTap;
  return {
    command,
    reportPath: test.reportPath ? posix.join(root, test.reportPath) : ownPath,
    read: (reports) => ({ results: reports.flatMap((report) => readOne(report).results) }),
  };
}
