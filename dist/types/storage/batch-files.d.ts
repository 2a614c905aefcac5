import { type Batch, type BatchCase } from '../report/batch.js';
export declare function writeBatch(out: string, batch: Batch): Promise<void>;
/** The cases in a batch's output folder, which `path` names, or names a file of. */
export declare function readBatch(path: string): Promise<BatchCase[]>;
