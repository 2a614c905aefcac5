import { LANGUAGES } from '../ecosystems/table.js';
import type { StageRecord } from '../model/result.js';
import type { Mutant } from '../model/strength.js';
import { firstLine } from '../model/text.js';
import { errorIn } from '../verdict/file-results.js';
import { type Bug, judge, signatureIn, type TestResult } from '../verdict/judge.js';
import { buildErrorOf } from './build-errors.js';

export type MutantOutcome = Pick<Mutant, 'status' | 'buildError' | 'message'>;

/** What the runs of the unmutated code showed about the runner. */
export interface Baseline {
  /** The build reported errors although the code was not mutated. */
  isForgiven: boolean;
  /** The runner reports code that does not build as a failing test. */
  blursBuilds: boolean;
}

const DECISIVE_FIRST: readonly MutantOutcome['status'][] = [
  'not-built',
  'killed',
  'timed-out',
  'not-run',
  'survived',
];

/** What one run of one test says about a mutant. */
export function outcomeIn(
  run: { result: TestResult; stages: readonly StageRecord[]; bug: Bug | undefined },
  baseline: Baseline,
): MutantOutcome {
  const { result, stages, bug } = run;
  const forgiven = stages.find((stage) => stage.forgiven);
  if (forgiven && !baseline.isForgiven) return notBuilt(errorIn(forgiven.log));
  if (result.status === 'passed') return { status: 'survived' };
  const signature = signatureIn(result);
  const message = result.status === 'not-run' ? result.cause : (signature?.message ?? '');
  if (result.status !== 'failed' && result.stage.endsWith('-build')) return notBuilt(message);
  if (!signature) return { status: 'not-run', message: firstLine(message) };
  if (signature.kind === 'timeout') return { status: 'timed-out' };

  const isTheBug = bug !== undefined && judge(result, bug).outcome === 'fail';
  const isBuildError =
    LANGUAGES.some(({ mutation }) => mutation.undefinedName?.test(message)) ||
    (baseline.blursBuilds && buildErrorOf(message) !== 'other');
  return isBuildError && !isTheBug ? notBuilt(message) : { status: 'killed', message: firstLine(message) };
}

export function overallOutcome(outcomes: readonly MutantOutcome[]): MutantOutcome {
  const decisive = DECISIVE_FIRST.flatMap((status) => outcomes.filter((one) => one.status === status));
  return decisive[0] ?? { status: 'not-run' };
}

function notBuilt(message: string): MutantOutcome {
  return { status: 'not-built', buildError: buildErrorOf(message), message: firstLine(message) };
}
