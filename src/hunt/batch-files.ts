import { join } from 'node:path';
import { BATCH_FILE, type Batch, RESULTS_TABLE, resultsCsv } from '../report/batch.js';
import { writeOutput } from './user-files.js';

export async function writeBatch(out: string, batch: Batch): Promise<void> {
  await writeOutput(join(out, BATCH_FILE), `${JSON.stringify(batch, null, 2)}\n`);
  await writeOutput(join(out, RESULTS_TABLE), resultsCsv(batch.rows));
}
