import type { Case } from './case.js';
import { type EarlyProbe } from './early-probe.js';
import type { ProbeAnswer } from './probe-request.js';
import type { Prober } from './prober.js';
import type { Selection } from './select-tests.js';
import type { Trail } from './trail.js';
/** The controls of the tests that are expected to be selected, begun while the selection is made. */
export interface HeadStart {
    trails: readonly Trail[];
    atFix: EarlyProbe<ProbeAnswer> | undefined;
}
export declare function beginControls({ change, site }: Case, prober: Prober, trails: readonly Trail[]): HeadStart;
/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export declare function runControls(theCase: Case, prober: Prober, selection: Selection, headStart: HeadStart): Promise<void>;
