import type { Suite } from '../ecosystems/ecosystem.js';
import { type Nomination } from '../transplant/nominate.js';
import type { Case } from './case.js';
import type { ProbeRecord } from './probe-log.js';
import { Prober } from './prober.js';
import type { ResultCache } from './result-cache.js';
import { type Round, type Target } from './round.js';
/** The suite's first run, which shows what tests there are and how to run them. */
export interface FixRun {
    prober: Prober;
    round: Round;
    /** Whether the tests that the user did not name were left out. */
    isNarrowed: boolean;
    /** The tests that may count: all, unless the user named some. */
    eligible: Target[];
    /** Those that the change seems to be about. */
    touched: Target[];
}
export interface SuitePlan extends Suite {
    nominations: Nomination[];
    carried: string[];
    addedData: Record<string, string>;
    results: ResultCache;
}
/** Tries the harnesses in turn at the fix, and keeps the first under which the most tests pass. */
export declare function runAtFix(theCase: Case, suite: SuitePlan, records: ProbeRecord[][]): Promise<FixRun>;
