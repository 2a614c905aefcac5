import type { Speculation } from '../request.js';
/** A probe that is built before it is known to be needed. */
export interface SpeculativeProbe<Result> {
    result: Promise<Result>;
    isOver: boolean;
    /** Lets its tests run. */
    release(): void;
    /** Resolves once its processes are gone. */
    cancel(): Promise<unknown>;
}
export declare function speculate<Result>(start: (speculation: Speculation) => Promise<Result>): SpeculativeProbe<Result>;
