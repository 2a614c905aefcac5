import type { Config } from '../config/schema.js';
import type { HuntOptions } from '../context/options.js';
import { type HuntResult } from '../model/result.js';
import { type BatchRow } from '../report/batch.js';
import type { Case } from './batch-cases.js';
/** Where a case's result is kept, relative to the output folder. */
export interface ResultPaths {
    complete: string;
    /** For an answer cut short by the time limit, which a run with another limit does not reuse. */
    timedOut: string;
}
export declare function digest(value: unknown): string;
/** The settings that can change an answer, in a fixed order. */
export declare function decisiveSettings({ jobs: _jobs, cache: _cache, 'time-limit': _limit, ...rest }: Config): unknown;
/** Turns a row into the hunt that it asks for, or throws a UsageError that says what is wrong with it. */
export declare function planCase(row: Case, { clones, config, checkLabels }: {
    clones: string;
    config: Config;
    checkLabels?: boolean;
}): Promise<{
    options: HuntOptions;
    paths: ResultPaths;
}>;
/** A result that an earlier run kept. One that is damaged counts as absent, and is hunted again. */
export declare function keptResult(path: string): Promise<HuntResult | undefined>;
export declare function errorRow(row: Case, message: string): BatchRow;
/** One row for each finding. The probes and seconds are those of the whole case. */
export declare function resultRows(row: Case, result: HuntResult, path: string): BatchRow[];
