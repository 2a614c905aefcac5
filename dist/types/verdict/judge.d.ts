import type { Outcome, Stage } from '../model/result.js';
import { type Signature } from './signature.js';
/** What happened to one test in one run, before it is compared with the bug. */
export type TestResult = {
    status: 'passed';
} | {
    status: 'failed';
    signatures: Signature[];
}
/** The file did not load, or the process hung or died, before the test reported. */
 | {
    status: 'aborted';
    stage: Stage;
    signature: Signature;
} | {
    status: 'not-run';
    stage: Stage;
    cause: string;
};
/** How the test fails because of the bug. */
export interface Bug {
    signature: Signature;
    textVaries: boolean;
    /** How adapted forms of the test fail at the base, where that is in another way. */
    variants?: Signature[];
}
export interface Judgement {
    outcome: Outcome;
    /** Equal for like failures. */
    symptom: string;
    /** The test names something that the commit does not have. */
    lacksApi?: boolean;
    stage?: Stage;
    message?: string;
}
export declare function signatureIn(result: TestResult | undefined): Signature | undefined;
/** With no `bug` known yet, every reported failure counts as `fail`. */
export declare function judge(result: TestResult, bug: Bug | undefined): Judgement;
export declare function worstOutcome(outcomes: readonly Outcome[]): Outcome;
