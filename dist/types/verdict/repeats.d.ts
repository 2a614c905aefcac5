import type { Outcome } from '../model/result.js';
export type Settlement = {
    state: 'settled';
    outcome: Outcome;
} | {
    state: 'needs-runs';
    runs: number;
}
/** The bug shows only some of the time here, at about this rate. */
 | {
    state: 'intermittent';
    rate: number;
};
export declare const MAX_RUNS_FOR_PASS = 60;
/** How many passes in a row show that a bug with this failure rate is absent. */
export declare function runsForPass(rate: number): number;
/** What the runs at one commit amount to. `passesNeeded` is above 1 once the bug is known to be intermittent. */
export declare function settle(outcomes: readonly Outcome[], passesNeeded: number): Settlement;
