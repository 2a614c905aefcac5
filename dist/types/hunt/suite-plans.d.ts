import type { Case } from './case.js';
import type { SuitePlan } from './run-at-fix.js';
/** Sorts the nominated test files into suites, each with the files that travel with it. */
export declare function planSuites(theCase: Case): Promise<{
    plans: SuitePlan[];
    withoutRunner: string[];
}>;
