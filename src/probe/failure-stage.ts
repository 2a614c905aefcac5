import type { FailureStage } from '../model/recipe.js';
import { stageSchema } from '../model/result.js';
import { isClear } from '../verdict/judge.js';
import { judgeIn, reportedTests, type Target, type TestRun, timedOut } from './test-run.js';

const IN_ORDER: readonly FailureStage[] = [...stageSchema.options, 'fail-differently'];

/** Undefined when a test passed or showed its bug, or when another recipe would only hang again. */
export function failureStageOf(run: TestRun, targets: readonly Target[]): FailureStage | undefined {
  if (run.stop) return run.stop.stage;
  const watched = targets.length > 0 ? targets : reportedTests(run);
  const judgements = watched.map((target) => judgeIn(run, target));
  if (timedOut(run, watched) || judgements.some(isClear)) return undefined;
  if (judgements.some(({ outcome }) => outcome === 'fail-differently')) return 'fail-differently';
  return judgements[0]?.stage ?? 'test-build';
}

export function hasRun(failedAt: FailureStage | undefined): boolean {
  return failedAt === undefined || failedAt === 'fail-differently';
}

/** Higher for a recipe that got further. */
export function progressOf(failedAt: FailureStage | undefined): number {
  return failedAt ? IN_ORDER.indexOf(failedAt) : IN_ORDER.length;
}
