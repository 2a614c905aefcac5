import type { StageRecord } from '../model/result.js';
import type { Mutant } from '../model/strength.js';
import { type Bug, type TestResult } from '../verdict/judge.js';
export type MutantOutcome = Pick<Mutant, 'status' | 'buildError' | 'message'>;
/** What the runs of the unmutated code showed about the runner. */
export interface Baseline {
    /** The build reported errors even so. */
    isForgiven: boolean;
    /** It reports code that does not build as a failing test. */
    blursBuilds: boolean;
}
/** What one run of one test says about a mutant. */
export declare function outcomeIn(run: {
    result: TestResult;
    stages: readonly StageRecord[];
    bug: Bug | undefined;
}, baseline: Baseline): MutantOutcome;
export declare function overallOutcome(outcomes: readonly MutantOutcome[]): MutantOutcome;
export declare function isCaught({ status }: MutantOutcome): boolean;
