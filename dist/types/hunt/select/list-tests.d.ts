import type { HuntContext } from '../../context/context.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
import type { ResultCache } from '../../probe/cache/result-cache.js';
import type { ProbeRecord } from '../../probe/log.js';
import { Prober } from '../../probe/prober.js';
import { type Target, type TestRun } from '../../probe/test-run.js';
import { type CandidateFile } from '../../transplant/candidate-tests.js';
/** The suite's first run, which shows what tests there are and how to run them. */
export interface FixRun {
    prober: Prober;
    run: TestRun;
    /** Whether the tests that the user did not name were left out. */
    isNarrowed: boolean;
    /** The tests that may count: all, unless the user named some. */
    eligible: Target[];
    /** Those that the change seems to be about. */
    touched: Target[];
}
export interface SuitePlan extends Suite {
    candidates: CandidateFile[];
    carried: string[];
    addedData: Record<string, string>;
    results: ResultCache;
}
/** Tries the harnesses in turn at the fix, and keeps the first under which the most tests pass. */
export declare function runAtFix(context: HuntContext, suite: SuitePlan, records: ProbeRecord[][]): Promise<FixRun>;
