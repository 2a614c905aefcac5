import type { HuntContext } from '../../context/context.js';
import type { SuitePlan } from './list-tests.js';
/** Sorts the nominated test files into suites, each with the files that travel with it. */
export declare function planSuites(context: HuntContext): Promise<{
    plans: SuitePlan[];
    withoutRunner: string[];
}>;
