import type { Recipe } from '../ecosystems/ecosystem.js';
import type { StageRecord, TestId } from '../model/result.js';
import { runTestFile } from '../snapshots/run-tests.js';
import type { SnapshotFolder, Stop } from '../snapshots/snapshot.js';
import type { TestSide } from '../transplant/test-side.js';
import type { Bug, Sighting } from '../verdict/judge.js';
import type { FileSightings } from '../verdict/sightings.js';

/** A test to watch for. `bug` is set once the base has shown how it fails. */
export interface Target extends TestId {
  selector: string[];
  bug?: Bug | undefined;
}

/** One run of the test files in one snapshot. */
export interface Round {
  files: Map<string, FileSightings>;
  /** Set when the snapshot never got as far as running. */
  stop?: Stop | undefined;
  stages: StageRecord[];
  /** What the recipes that were tried and set aside took. */
  secondsInVain?: number | undefined;
  /** Other tests ran at the same time. */
  hadCompany?: boolean | undefined;
  /** It was made by an earlier hunt. */
  isCached?: boolean | undefined;
  /** It lists the tests as they were at an earlier push, and says nothing about this one. */
  isOutdated?: boolean | undefined;
}

export interface RoundRequest {
  files: readonly string[];
  targets: readonly Target[];
  titles: readonly string[] | undefined;
  /** Whether to ask the runner for the targets alone. */
  filtered: boolean;
  timeLimitMs: number;
  isTestSide: TestSide;
}

const MOST_RUN_ALONE = 8;

export function sightingIn(round: Round, { file, name }: TestId): Sighting {
  const sightings = round.files.get(file);
  const stopped: Sighting = {
    status: 'not-run',
    stage: 'run',
    cause: 'The test was not run.',
    ...round.stop,
  };
  return sightings?.tests.get(name)?.sighting ?? sightings?.unreported ?? stopped;
}

export function secondsOf({ stages, secondsInVain = 0 }: Round): number {
  return stages.reduce((sum, { seconds }) => sum + seconds, secondsInVain);
}

export function reportedTests(round: Round): Target[] {
  return [...round.files].flatMap(([file, { tests }]) =>
    [...tests].map(([name, { selector }]) => ({ file, name, selector })),
  );
}

export async function runRound(
  snapshot: SnapshotFolder,
  recipe: Recipe,
  request: RoundRequest,
): Promise<Round> {
  const started = performance.now();
  const files = new Map<string, FileSightings>();
  let log = '';
  const run = async (file: string, targets: readonly Target[] | undefined): Promise<FileSightings> => {
    const selectors = targets?.map(({ selector }) => selector);
    const sightings = await runTestFile(snapshot, recipe, { ...request, file, selectors });
    log += sightings.log;
    return { tests: sightings.tests, unreported: sightings.unreported };
  };
  for (const file of request.files) {
    const targets = request.targets.filter((target) => target.file === file);
    const sightings = await run(file, request.filtered ? targets : undefined);
    // One test that hangs or ends the process takes the others' results with it.
    const missing = targets.filter(({ name }) => !sightings.tests.has(name));
    const ranAlone = request.filtered && targets.length === 1;
    const { unreported } = sightings;
    const mayHelp = !ranAlone && !(unreported.status === 'aborted' && unreported.stage !== 'run');
    for (const target of mayHelp ? missing.slice(0, MOST_RUN_ALONE) : []) {
      const alone = await run(file, [target]);
      sightings.tests.set(
        target.name,
        alone.tests.get(target.name) ?? { ...target, sighting: alone.unreported },
      );
    }
    // What befell the run as a whole cannot be pinned on a test that was not run alone.
    const unpinned = mayHelp && missing.length > MOST_RUN_ALONE;
    const cause = 'Too many tests went unreported to run each alone.';
    files.set(
      file,
      unpinned ? { ...sightings, unreported: { status: 'not-run', stage: 'run', cause } } : sightings,
    );
  }
  const round: Round = { files, stages: [] };
  const watched = request.targets.length > 0 ? request.targets : reportedTests(round);
  const statuses = watched.map((target) => sightingIn(round, target).status);
  const ok = statuses.some((status) => status === 'passed' || status === 'failed');
  return { files, stages: [snapshot.recordOf('run', { ok, log }, started)] };
}
