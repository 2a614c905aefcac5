import type { Case } from './case.js';
import type { ProbeRecord } from './probe-log.js';
import { type FixRun, type SuitePlan } from './run-at-fix.js';
import { type Selection } from './select-tests.js';
/**
 * Selects a suite's regression tests and runs their controls. The list of tests may be an earlier push's,
 * but only as long as every selected test then passes at this one.
 */
export declare function verifyTests(theCase: Case, suite: SuitePlan, records: ProbeRecord[][], onSelected: (selection: Selection) => void): Promise<FixRun>;
