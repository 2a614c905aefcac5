import type { Finding } from '../model/result.js';
import type { Case } from './case.js';
import { type Round } from './round.js';
import type { FixRun, SuitePlan } from './run-at-fix.js';
import { Trail } from './trail.js';
export interface Selection {
    trails: Trail[];
    /** Why the other tests are not followed. */
    findings: Finding[];
    /** The runs at the base that made the selection. */
    baseRounds: Round[];
    /** Whether those were runs of the whole files. */
    ranWhole: boolean;
}
/** The tests that are most often selected in the end: those that the change is about, if they pass at the fix. */
export declare function expectedTrails({ change }: Case, atFix: FixRun): Trail[];
/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export declare function selectTests(theCase: Case, suite: SuitePlan, atFix: FixRun, expected: readonly Trail[]): Promise<Selection>;
