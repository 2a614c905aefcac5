import type { Case } from './case.js';
import type { Prober } from './prober.js';
import type { Selection } from './select-tests.js';
/**
 * Runs the selected tests three times at the fix and where they fail, just as the search will run them,
 * and learns from that what each one's bug looks like.
 */
export declare function runControls(theCase: Case, prober: Prober, { trails, baseRounds, ranWhole }: Selection): Promise<void>;
