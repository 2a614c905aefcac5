import type { HuntContext } from '../../context/context.js';
import type { Prober } from '../../probe/prober.js';
import type { ProbeResult } from '../../probe/request.js';
import { type SpeculativeProbe } from '../../probe/schedule/speculative-probe.js';
import type { TestHistory } from '../bisect/test-history.js';
import type { Selection } from '../select/select-tests.js';
/** The controls of the tests that are expected to be selected, begun while the selection is made. */
export interface HeadStart {
    tests: readonly TestHistory[];
    atFix: SpeculativeProbe<ProbeResult> | undefined;
}
export declare function beginControls({ change, workspace }: HuntContext, prober: Prober, tests: readonly TestHistory[]): HeadStart;
/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export declare function runControls(context: HuntContext, prober: Prober, selection: Selection, headStart: HeadStart): Promise<void>;
