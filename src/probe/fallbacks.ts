import type { FailureStage, Recipe } from '../ecosystems/ecosystem.js';
import { stageSchema } from '../model/result.js';
import { judge, signatureIn } from '../verdict/judge.js';
import { reportedTests, resultIn, type Target, type TestRun } from './test-run.js';

/** One recipe's try at a commit. */
export interface Attempt {
  runs: TestRun[];
  recipe: Recipe | undefined;
  /** Its place among the snapshot's recipes. */
  rung: number;
  /** Set when another recipe might do better. */
  stuckAt: FailureStage | undefined;
  others: Recipe[];
}

const SETBACKS: readonly FailureStage[] = [...stageSchema.options, 'fail-differently'];

/** Undefined when the round tells something about a test, or when another recipe would only hang again. */
export function setbackIn(run: TestRun, targets: readonly Target[]): FailureStage | undefined {
  const watched = targets.length > 0 ? targets : reportedTests(run);
  const judgements = watched.map((target) => judge(resultIn(run, target), target.bug));
  if (timedOut(run, watched) || judgements.some(({ outcome }) => outcome === 'pass' || outcome === 'fail'))
    return undefined;
  if (judgements.some(({ outcome }) => outcome === 'fail-differently')) return 'fail-differently';
  return judgements[0]?.stage ?? 'test-build';
}

export function timedOut(run: TestRun, watched: readonly Target[]): boolean {
  const endings = [
    ...watched.map((target) => resultIn(run, target)),
    ...[...run.files.values()].map((file) => file.unreported),
  ];
  return endings.some((result) => signatureIn(result)?.kind === 'timeout');
}

export function symptomsIn([run]: readonly TestRun[], targets: readonly Target[]): string {
  return targets.map((target) => run && judge(resultIn(run, target), target.bug).symptom).join('\n');
}

export function hasRun({ stuckAt }: Pick<Attempt, 'stuckAt'>): boolean {
  return stuckAt === undefined || stuckAt === 'fail-differently';
}

export function improvesOn(earlier: Attempt, next: Attempt, targets: readonly Target[]): boolean {
  if (next.recipe?.provesOnlyPass) {
    return next.runs.some((run) => targets.some((target) => resultIn(run, target).status === 'passed'));
  }
  const progress = ({ stuckAt }: Attempt): number => (stuckAt ? SETBACKS.indexOf(stuckAt) : SETBACKS.length);
  return progress(next) > progress(earlier);
}
