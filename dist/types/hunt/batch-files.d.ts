import { type Batch } from '../report/batch.js';
export declare function writeBatch(out: string, batch: Batch): Promise<void>;
