import type { Advance } from './probe-request.js';
/** A probe that is built before it is known to be needed. */
export interface EarlyProbe<Result> {
    result: Promise<Result>;
    isOver: boolean;
    /** Lets its tests run. */
    release(): void;
    /** Resolves once its processes are gone. */
    cancel(): Promise<unknown>;
}
export declare function beginEarly<Result>(start: (advance: Advance) => Promise<Result>): EarlyProbe<Result>;
