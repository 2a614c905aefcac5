import type { CommitInfo, Probe, Stage, TestId, TestOutcome } from '../model/result.js';
import { isSameTest } from '../verdict/findings.js';
import { type Ancestor, ancestorsByDate } from './ancestors.js';

export interface ReplayInput {
  fix: string;
  commitInfo: Record<string, CommitInfo>;
  probes: readonly Probe[];
  /** When no test is given, each ancestor is judged by the test that got furthest there. */
  test?: TestId;
}

export interface Stop {
  stage: Stage;
  cause: string;
}

/** What became of a test in one ancestor. With no `stop`, it ran to a pass or a failure. */
export interface Replay extends Ancestor {
  stop?: Stop;
}

export interface Replays {
  ancestors: Ancestor[];
  /** Newest first. */
  replays: Replay[];
}

export const STAGES: readonly Stage[] = ['checkout', 'fixup', 'install', 'source-build', 'test-build', 'run'];

export function replaysOf({ fix, commitInfo, probes, test }: ReplayInput): Replays {
  const ancestors = ancestorsByDate(fix, commitInfo);
  const probeAt = new Map(
    probes.filter((probe) => probe.purpose === 'replay').map((probe) => [probe.commit, probe]),
  );
  const replays = ancestors.flatMap((ancestor): Replay[] => {
    const probe = probeAt.get(ancestor.commit);
    if (!probe) return [];
    const stop = stopIn(probe, test);
    return [stop ? { ...ancestor, stop } : ancestor];
  });
  return { ancestors, replays };
}

/** Parallel runs and shards finish in any order. This sorts the replays to the end, newest first. */
export function withReplaysByDate({ fix, commitInfo, probes }: ReplayInput): Probe[] {
  const positions = new Map(
    ancestorsByDate(fix, commitInfo).map(({ commit, position }) => [commit, position]),
  );
  const rank = ({ purpose, commit }: Probe): number =>
    purpose === 'replay' ? (positions.get(commit) ?? 0) : 0;
  return probes.toSorted((a, b) => rank(a) - rank(b));
}

export function gotPast(replay: Replay, stage: Stage): boolean {
  return !replay.stop || STAGES.indexOf(replay.stop.stage) > STAGES.indexOf(stage);
}

function stopIn(probe: Probe, test: TestId | undefined): Stop | undefined {
  const outcomes = probe.tests.filter((outcome) => !test || isSameTest(outcome, test));
  // A dynamic language finds out only while running that the test calls something absent.
  const ran = (run: Probe | TestOutcome): boolean =>
    run.outcome !== 'untestable' && !('lacksApi' in run && run.lacksApi);
  if (probe.tests.length === 0 ? ran(probe) : outcomes.some(ran)) return undefined;
  const stage = probe.stage ?? probe.stages.find((record) => !record.ok)?.stage ?? 'run';
  const cause = probe.cause ?? '';
  const [furthest] = outcomes
    .map((outcome) => ({ stage: outcome.stage ?? stage, cause: outcome.message ?? cause }))
    .sort((a, b) => STAGES.indexOf(b.stage) - STAGES.indexOf(a.stage));
  return furthest ?? { stage, cause };
}
