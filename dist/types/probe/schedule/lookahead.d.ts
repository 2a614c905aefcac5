import type { Speculation } from '../request.js';
import { type SpeculativeProbe } from './speculative-probe.js';
export interface WantedProbe<Result> {
    /** Equal for probes that would do the same. */
    key: string;
    /** The search asks for it whatever the others show, so its tests need not wait. */
    isCertain: boolean;
    start(speculation: Speculation): Promise<Result>;
}
/**
 * Keeps spare jobs busy with the probes that the search is likely to ask for next. A result is handed over
 * only when it is asked for, so the search takes the same path with any number of jobs.
 */
export declare class Lookahead<Result> {
    private readonly jobs;
    private readonly begun;
    constructor(jobs: number);
    /** Resolves with the result of the first wish. Begins the next ones, and cancels what is no longer wished for. */
    take(wishes: readonly [WantedProbe<Result>, ...WantedProbe<Result>[]]): Promise<Result>;
    /** Resolves once their processes are gone. */
    cancel(isUseless?: (key: string, probe: SpeculativeProbe<Result>) => boolean): Promise<void>;
}
