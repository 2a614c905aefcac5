import type { Change } from '../context/change.js';
import type { Probe, TestOutcome } from '../model/result.js';
import { judge, worstOutcome } from '../verdict/judge.js';
import { reportedTests, resultIn, secondsOf, type Target, type TestRun } from './test-run.js';

export interface ProbeRecord {
  commit: string;
  purpose: Probe['purpose'];
  run: TestRun;
  targets: readonly Target[];
}

/** `followed` stands in when the run was made before any test had been selected. */
export function probeOf(record: ProbeRecord, change: Change, followed: readonly Target[] = []): Probe {
  const { commit, purpose, run } = record;
  const known = (target: Target): Target =>
    followed.find(({ file, name }) => file === target.file && name === target.name) ?? target;
  const targets = record.targets.length > 0 ? record.targets.map(known) : followed;
  const tests = targets.map((target) => outcomeOf(run, target));
  const judged = tests.length > 0 ? tests : wholeFileOutcomes(run);
  const outcome = worstOutcome(judged.map((test) => test.outcome));
  const stopped = judged.find((test) => test.outcome === 'untestable');
  const stop =
    outcome === 'untestable' ? (run.stop ?? { stage: stopped?.stage, cause: stopped?.message }) : {};
  const isWorkingTree = commit === change.fix && commit !== change.head;
  return {
    commit: isWorkingTree ? change.head : commit,
    outcome,
    purpose,
    ...(isWorkingTree ? { workingTree: true } : {}),
    ...(run.isCached ? { cached: true } : {}),
    ...stop,
    tests,
    stages: run.stages,
    seconds: Math.round(secondsOf(run) * 1000) / 1000,
  };
}

function outcomeOf(run: TestRun, { file, name, bug }: Omit<Target, 'selector'>): TestOutcome {
  const { symptom: _symptom, ...judgement } = judge(resultIn(run, { file, name }), bug);
  return { file, name, ...judgement };
}

function wholeFileOutcomes(run: TestRun): TestOutcome[] {
  const ran = reportedTests(run)
    .map((target) => outcomeOf(run, target))
    .filter(({ outcome }) => outcome !== 'untestable');
  return ran.length > 0 ? ran : [...run.files.keys()].map((file) => outcomeOf(run, { file, name: '' }));
}
