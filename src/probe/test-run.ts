import type { Trace } from '../model/overlay.js';
import type { Recipe } from '../model/recipe.js';
import type { StageRecord, TestId } from '../model/result.js';
import { type FileRunRequest, runTestFile } from '../snapshots/run-tests.js';
import type { SnapshotFolder, Stop } from '../snapshots/snapshot.js';
import type { FileResults } from '../verdict/file-results.js';
import { type Bug, type Judgement, judge, signatureIn, type TestResult } from '../verdict/judge.js';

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
  /** Set when the run was traced. */
  trace?: Trace | undefined;
  /** Other tests ran at the same time, or it was given little time to show that it does not hang. */
  tookShortcut?: boolean | undefined;
  /** It was made by an earlier hunt. */
  isCached?: boolean | undefined;
  /** It lists the tests as they were at an earlier push, and says nothing about this one. */
  isOutdated?: boolean | undefined;
}

interface RunRequest extends Omit<FileRunRequest, 'file' | 'selectors'> {
  files: readonly string[];
  targets: readonly Target[];
  /** Whether to ask the runner for the targets alone. */
  filtered: boolean;
}

const MAX_RUN_ALONE = 8;
const NOT_RUN = { status: 'not-run', stage: 'run' } as const;

export async function runTests(
  snapshot: SnapshotFolder,
  recipe: Recipe,
  request: RunRequest,
): Promise<TestRun> {
  const started = performance.now();
  const files = new Map<string, FileResults>();
  let log = '';
  const runFile = async (file: string, targets: readonly Target[] | undefined): Promise<FileResults> => {
    const selectors = targets?.map(({ selector }) => selector);
    const { log: output, ...results } = await runTestFile(snapshot, recipe, { ...request, file, selectors });
    log += output;
    return results;
  };
  for (const file of request.files) {
    const targets = request.targets.filter((target) => target.file === file);
    const { tests, unreported } = await runFile(file, request.filtered ? targets : undefined);
    // One test that hangs or ends the process takes the others' results with it, so each is run alone.
    const ranAlone = request.filtered && targets.length === 1;
    const didNotLoad = unreported.status === 'aborted' && unreported.stage !== 'run';
    const missing = ranAlone || didNotLoad ? [] : targets.filter(({ name }) => !tests.has(name));
    for (const target of missing.slice(0, MAX_RUN_ALONE)) {
      const alone = await runFile(file, [target]);
      tests.set(target.name, alone.tests.get(target.name) ?? { ...target, result: alone.unreported });
    }
    // The hang or crash cannot be blamed on a test that was not run alone.
    const cause = 'Too many tests went unreported to run each alone.';
    files.set(file, {
      tests,
      unreported: missing.length > MAX_RUN_ALONE ? { ...NOT_RUN, cause } : unreported,
    });
  }
  const run: TestRun = { files, stages: [] };
  const watched = request.targets.length > 0 ? request.targets : reportedTests(run);
  const ok = watched.some((target) => ['passed', 'failed'].includes(resultIn(run, target).status));
  return { files, stages: [snapshot.recordOf('run', { ok, log }, started)] };
}

export function hangs({ bug }: Target): boolean {
  return bug?.signature.text === 'timeout';
}

export function resultIn(run: TestRun, { file, name }: TestId): TestResult {
  const results = run.files.get(file);
  const stopped: TestResult = { ...NOT_RUN, cause: 'The test was not run.', ...run.stop };
  return results?.tests.get(name)?.result ?? results?.unreported ?? stopped;
}

export function judgeIn(run: TestRun, target: Omit<Target, 'selector'>): Judgement {
  return judge(resultIn(run, target), target.bug);
}

export function reportedTests(run: TestRun): Target[] {
  return [...run.files].flatMap(([file, { tests }]) =>
    [...tests].map(([name, { selector }]) => ({ file, name, selector })),
  );
}

/** Equal for runs in which each target ended in the same way. */
export function symptomsIn(run: TestRun, targets: readonly Target[]): string {
  return targets.map((target) => judgeIn(run, target).symptom).join('\n');
}

export function timedOut(run: TestRun, watched: readonly Target[]): boolean {
  const unreported = [...run.files.values()].map((file) => file.unreported);
  const results = [...watched.map((target) => resultIn(run, target)), ...unreported];
  return results.some((result) => signatureIn(result)?.kind === 'timeout');
}
