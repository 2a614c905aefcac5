import type { HuntContext } from '../../context/context.js';
import type { Finding } from '../../model/result.js';
import { type TestRun } from '../../probe/test-run.js';
import { TestHistory } from '../bisect/test-history.js';
import type { FixRun, SuitePlan } from './list-tests.js';
export interface Selection {
    tests: TestHistory[];
    /** Why the other tests are not followed. */
    findings: Finding[];
    /** The runs at the base that made the selection. */
    baseRuns: TestRun[];
    /** Whether those were runs of the whole files. */
    ranWhole: boolean;
}
/** The tests that are most often selected in the end: those that the change is about, if they pass at the fix. */
export declare function expectedTrails({ change }: HuntContext, atFix: FixRun): TestHistory[];
/** Picks the regression tests by result: they pass at the fix and fail at the base, or fail with no fix. */
export declare function selectTests(context: HuntContext, suite: SuitePlan, atFix: FixRun, expected: readonly TestHistory[]): Promise<Selection>;
