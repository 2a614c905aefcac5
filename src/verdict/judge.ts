import type { Outcome, Stage } from '../model/result.js';
import { firstLine } from '../model/text.js';
import { comparable, type Signature, sameFailure } from './signature.js';

/** What happened to one test in one run, before it is compared with the bug. */
export type TestResult =
  | { status: 'passed' }
  | { status: 'failed'; signatures: Signature[] }
  /** The file did not load, or the process hung or died, before the test reported. */
  | { status: 'aborted'; stage: Stage; signature: Signature }
  | { status: 'not-run'; stage: Stage; cause: string };

/** How the test fails because of the bug. */
export interface Bug {
  signature: Signature;
  textVaries: boolean;
  /** How the verified variants of the test fail at the base, which may be in other words. */
  otherSignatures?: Signature[];
}

export interface Judgement {
  outcome: Outcome;
  /** Equal for runs that ended in the same way. */
  symptom: string;
  /** The test names something that the commit does not have. */
  lacksApi?: boolean;
  /** A check found that the run's pass or failure says nothing about the bug. `message` says why. */
  isOverruled?: boolean;
  stage?: Stage;
  message?: string;
}

export function signatureIn(result: TestResult | undefined): Signature | undefined {
  if (result?.status === 'failed') return result.signatures[0];
  return result?.status === 'aborted' ? result.signature : undefined;
}

/** With no `bug` known yet, every reported failure counts as `fail`. */
export function judge(result: TestResult, bug: Bug | undefined): Judgement {
  if (result.status === 'passed') return { outcome: 'pass', symptom: 'pass' };
  if (result.status === 'not-run') return untestable(result.stage, result.cause);

  const signatures = result.status === 'failed' ? result.signatures : [result.signature];
  const first = signatures[0] as Signature;
  const known = bug ? [bug.signature, ...(bug.otherSignatures ?? [])] : [];
  const match = signatures.find((one) => known.some((other) => sameFailure(one, other, bug?.textVaries)));
  if (match) return { outcome: 'fail', symptom: 'bug', message: match.message };
  // Slowness and crashes have too many causes to say anything about the code, unless they are the bug.
  const lack = first.kind === 'missing-api' ? { lacksApi: true } : {};
  if (result.status === 'aborted') return { ...untestable(result.stage, first.message), ...lack };
  if (!bug) return { outcome: 'fail', symptom: 'bug', message: first.message };
  if (first.kind === 'timeout') return untestable('run', first.message);
  const symptom = `${first.testLine} ${first.text}`;
  return { outcome: 'fail-differently', symptom, message: first.message, ...lack };
}

/** Whether the test passed or showed its bug, the two outcomes that a search can use. */
export function isClear(judgement: Judgement | undefined): boolean {
  return judgement?.outcome === 'pass' || judgement?.outcome === 'fail';
}

export function worstOutcome(outcomes: readonly Outcome[]): Outcome {
  const worstFirst: Outcome[] = ['fail', 'fail-differently', 'untestable', 'pass'];
  return worstFirst.find((outcome) => outcomes.includes(outcome)) ?? 'untestable';
}

function untestable(stage: Stage, cause: string): Judgement {
  return {
    outcome: 'untestable',
    symptom: `${stage} ${comparable(firstLine(cause))}`,
    stage,
    message: cause,
  };
}
