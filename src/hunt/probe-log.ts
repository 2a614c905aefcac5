import type { Probe, TestOutcome } from '../model/result.js';
import { judge, worstOutcome } from '../verdict/judge.js';
import type { Change } from './change.js';
import { type Round, reportedTests, secondsOf, sightingIn, type Target } from './round.js';

export interface ProbeRecord {
  commit: string;
  purpose: Probe['purpose'];
  round: Round;
  targets: readonly Target[];
}

/** `followed` stands in when the run was made before any test had been selected. */
export function probeOf(record: ProbeRecord, change: Change, followed: readonly Target[] = []): Probe {
  const { commit, purpose, round } = record;
  const known = (target: Target): Target =>
    followed.find(({ file, name }) => file === target.file && name === target.name) ?? target;
  const targets = record.targets.length > 0 ? record.targets.map(known) : followed;
  const tests = targets.map((target) => outcomeOf(round, target));
  const judged = tests.length > 0 ? tests : wholeFileOutcomes(round);
  const outcome = worstOutcome(judged.map((test) => test.outcome));
  const stopped = judged.find((test) => test.outcome === 'untestable');
  const stop =
    outcome === 'untestable' ? (round.stop ?? { stage: stopped?.stage, cause: stopped?.message }) : {};
  const isWorkingTree = commit === change.fix && commit !== change.head;
  return {
    commit: isWorkingTree ? change.head : commit,
    outcome,
    purpose,
    ...(isWorkingTree ? { workingTree: true } : {}),
    ...(round.isCached ? { cached: true } : {}),
    ...stop,
    tests,
    stages: round.stages,
    seconds: Math.round(secondsOf(round) * 1000) / 1000,
  };
}

function outcomeOf(round: Round, { file, name, bug }: Omit<Target, 'selector'>): TestOutcome {
  const { symptom: _symptom, ...judgement } = judge(sightingIn(round, { file, name }), bug);
  return { file, name, ...judgement };
}

function wholeFileOutcomes(round: Round): TestOutcome[] {
  const ran = reportedTests(round)
    .map((target) => outcomeOf(round, target))
    .filter(({ outcome }) => outcome !== 'untestable');
  return ran.length > 0 ? ran : [...round.files.keys()].map((file) => outcomeOf(round, { file, name: '' }));
}
