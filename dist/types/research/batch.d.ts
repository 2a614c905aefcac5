import type { Config } from '../config/schema.js';
import type { HuntEvent } from '../context/options.js';
import type { Shard } from '../model/result.js';
import { type Batch, type BatchRow } from '../report/batch.js';
import { type Case } from './batch-cases.js';
export type BatchEvent = HuntEvent | {
    type: 'case-started';
    row: Case;
    of: number;
} | {
    type: 'case-finished';
    row: Case;
    of: number;
    rows: BatchRow[];
    resumed: boolean;
};
export interface BatchOptions {
    /** The path of a CSV file with the columns repo and fix, and optionally test_file and test_name; or with BIC-RT's. */
    cases: string;
    /** The folder that holds the clones, as owner/name. */
    clones: string;
    out: string;
    /** Applies to each case, `time-limit` too. */
    config?: Partial<Config>;
    /** Runs each row's `BIC` and its parents, in place of a search. */
    checkLabels?: boolean;
    shard?: Shard;
    /** Aborting keeps the finished cases, and a later run goes on from there. */
    signal?: AbortSignal;
    onEvent?: (event: BatchEvent) => void;
}
/** Hunts every case of a table, skipping those whose result is already in the output folder. */
export declare function batch(options: BatchOptions): Promise<Batch>;
