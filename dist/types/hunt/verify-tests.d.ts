import type { HuntContext } from '../context/context.js';
import type { ProbeRecord } from '../probe/log.js';
import { type FixRun, type SuitePlan } from './select/list-tests.js';
import { type Selection } from './select/select-tests.js';
/**
 * Selects a suite's regression tests and runs their controls. The list of tests may be an earlier push's,
 * but only as long as every selected test then passes at this one.
 */
export declare function verifyTests(context: HuntContext, suite: SuitePlan, records: ProbeRecord[][], onSelected: (selection: Selection) => void): Promise<FixRun>;
