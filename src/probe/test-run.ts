import type { Recipe } from '../ecosystems/ecosystem.js';
import type { StageRecord, TestId } from '../model/result.js';
import { runTestFile } from '../snapshots/run-tests.js';
import type { SnapshotFolder, Stop } from '../snapshots/snapshot.js';
import type { TestSide } from '../transplant/test-side.js';
import type { FileResults } from '../verdict/file-results.js';
import type { Bug, TestResult } from '../verdict/judge.js';

/** A test to watch for. `bug` is set once the base has shown how it fails. */
export interface Target extends TestId {
  selector: string[];
  bug?: Bug | undefined;
}

/** One run of the test files in one snapshot. */
export interface TestRun {
  files: Map<string, FileResults>;
  /** Set when the snapshot never got as far as running. */
  stop?: Stop | undefined;
  stages: StageRecord[];
  /** What the recipes that were tried and set aside took. */
  secondsInVain?: number | undefined;
  /** Other tests ran at the same time. */
  ranBesideOthers?: boolean | undefined;
  /** It was made by an earlier hunt. */
  isCached?: boolean | undefined;
  /** It lists the tests as they were at an earlier push, and says nothing about this one. */
  isOutdated?: boolean | undefined;
}

export interface RunRequest {
  files: readonly string[];
  targets: readonly Target[];
  titles: readonly string[] | undefined;
  /** Whether to ask the runner for the targets alone. */
  filtered: boolean;
  timeLimitMs: number;
  isTestSide: TestSide;
}

const MAX_RUN_ALONE = 8;

export function resultIn(run: TestRun, { file, name }: TestId): TestResult {
  const results = run.files.get(file);
  const stopped: TestResult = {
    status: 'not-run',
    stage: 'run',
    cause: 'The test was not run.',
    ...run.stop,
  };
  return results?.tests.get(name)?.result ?? results?.unreported ?? stopped;
}

export function secondsOf({ stages, secondsInVain = 0 }: TestRun): number {
  return stages.reduce((sum, { seconds }) => sum + seconds, secondsInVain);
}

export function reportedTests(run: TestRun): Target[] {
  return [...run.files].flatMap(([file, { tests }]) =>
    [...tests].map(([name, { selector }]) => ({ file, name, selector })),
  );
}

export async function runRun(
  snapshot: SnapshotFolder,
  recipe: Recipe,
  request: RunRequest,
): Promise<TestRun> {
  const started = performance.now();
  const files = new Map<string, FileResults>();
  let log = '';
  const runFile = async (file: string, targets: readonly Target[] | undefined): Promise<FileResults> => {
    const selectors = targets?.map(({ selector }) => selector);
    const results = await runTestFile(snapshot, recipe, { ...request, file, selectors });
    log += results.log;
    return { tests: results.tests, unreported: results.unreported };
  };
  for (const file of request.files) {
    const targets = request.targets.filter((target) => target.file === file);
    const results = await runFile(file, request.filtered ? targets : undefined);
    // One test that hangs or ends the process takes the others' results with it.
    const missing = targets.filter(({ name }) => !results.tests.has(name));
    const ranAlone = request.filtered && targets.length === 1;
    const { unreported } = results;
    const mayHelp = !ranAlone && !(unreported.status === 'aborted' && unreported.stage !== 'run');
    for (const target of mayHelp ? missing.slice(0, MAX_RUN_ALONE) : []) {
      const alone = await runFile(file, [target]);
      results.tests.set(target.name, alone.tests.get(target.name) ?? { ...target, result: alone.unreported });
    }
    // What befell the run as a whole cannot be pinned on a test that was not run alone.
    const unpinned = mayHelp && missing.length > MAX_RUN_ALONE;
    const cause = 'Too many tests went unreported to run each alone.';
    files.set(
      file,
      unpinned ? { ...results, unreported: { status: 'not-run', stage: 'run', cause } } : results,
    );
  }
  const run: TestRun = { files, stages: [] };
  const watched = request.targets.length > 0 ? request.targets : reportedTests(run);
  const statuses = watched.map((target) => resultIn(run, target).status);
  const ok = statuses.some((status) => status === 'passed' || status === 'failed');
  return { files, stages: [snapshot.recordOf('run', { ok, log }, started)] };
}
