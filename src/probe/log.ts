import type { Change } from '../context/change.js';
import type { ProbeContext } from '../context/stage-contexts.js';
import type { Probe, TestOutcome } from '../model/result.js';
import { isSameTest } from '../verdict/findings.js';
import { worstOutcome } from '../verdict/judge.js';
import type { ProbeRequest, Prober } from './request.js';
import { judgeIn, reportedTests, type Target, type TestRun } from './test-run.js';

interface LoggedRun extends Pick<ProbeRequest, 'commit' | 'purpose' | 'targets'> {
  run: TestRun;
  /** The runs of other recipes that came before it and were set aside. Their time counts as its own. */
  discarded: readonly TestRun[];
}

/** Every test run of one suite, in the order of asking. Unlike that of finishing, it is the same in every hunt. */
export class ProbeLog {
  private entries: LoggedRun[][] = [];

  /** Gives the list to which a probe that starts now adds its runs. */
  reserve(): LoggedRun[] {
    const runs: LoggedRun[] = [];
    this.entries.push(runs);
    return runs;
  }

  dropCachedRuns(): void {
    this.entries = this.entries.map((runs) => runs.filter(({ run }) => !run.isCached));
  }

  /** The runs as the result lists them. Those made before any test was selected are judged for `followed`. */
  probes(change: Change, followed: readonly Target[]): Probe[] {
    return this.entries.flat().map((logged) => probeOf(logged, change, followed));
  }
}

/** The outermost layer: reports progress, and adds each run to the log. */
export function withLog(next: Prober, log: ProbeLog, context: ProbeContext): Prober {
  const { emit, change, history, workspace } = context;
  return async (request) => {
    const { commit, purpose, targets, speculation } = request;
    workspace.signal.throwIfAborted();
    const subject = (history.get(commit) ?? request.info)?.subject ?? '';
    const started = Promise.resolve(speculation?.isWanted).then(() => {
      emit({ type: 'probe-started', commit: commit === change.fix ? change.head : commit, subject, purpose });
      return log.reserve();
    });
    const probing = next(request);
    // A cancelled probe must have ended its processes before the cancellation is thrown.
    await Promise.allSettled([started, probing]);
    const [entries, result] = [await started, await probing];
    for (const [index, run] of result.runs.filter(({ isOutdated }) => !isOutdated).entries()) {
      const logged = { commit, purpose, targets, run, discarded: index === 0 ? result.discarded : [] };
      entries.push(logged);
      emit({ type: 'probe-finished', probe: probeOf(logged, change, []), subject });
    }
    return result;
  };
}

function probeOf(logged: LoggedRun, change: Change, followed: readonly Target[]): Probe {
  const { commit, purpose, run, discarded } = logged;
  const withBug = (target: Target): Target => followed.find((test) => isSameTest(test, target)) ?? target;
  const targets = logged.targets.length > 0 ? logged.targets.map(withBug) : followed;
  const tests = targets.map((target) => outcomeOf(run, target));
  const judged = tests.length > 0 ? tests : wholeFileOutcomes(run);
  const outcome = worstOutcome(judged.map((test) => test.outcome));
  const stopped = judged.find((test) => test.outcome === 'untestable');
  const stop =
    outcome === 'untestable' ? (run.stop ?? { stage: stopped?.stage, cause: stopped?.message }) : {};
  const isWorkingTree = commit === change.fix && commit !== change.head;
  const seconds = [...discarded, run]
    .flatMap(({ stages }) => stages)
    .reduce((sum, stage) => sum + stage.seconds, 0);
  return {
    commit: isWorkingTree ? change.head : commit,
    outcome,
    purpose,
    ...(isWorkingTree && !change.script ? { workingTree: true } : {}),
    ...(run.isCached ? { cached: true } : {}),
    ...stop,
    tests,
    stages: run.stages,
    seconds: Math.round(seconds * 1000) / 1000,
  };
}

function outcomeOf(run: TestRun, target: Omit<Target, 'selector'>): TestOutcome {
  const { symptom: _symptom, isOverruled: _never, ...judgement } = judgeIn(run, target);
  return { file: target.file, name: target.name, ...judgement };
}

function wholeFileOutcomes(run: TestRun): TestOutcome[] {
  const ran = reportedTests(run)
    .map((target) => outcomeOf(run, target))
    .filter(({ outcome }) => outcome !== 'untestable');
  return ran.length > 0 ? ran : [...run.files.keys()].map((file) => outcomeOf(run, { file, name: '' }));
}
