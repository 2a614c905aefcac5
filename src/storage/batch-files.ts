import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getOrCompute } from '../model/collections.js';
import { UsageError } from '../model/errors.js';
import { resultSchema } from '../model/result.js';
import {
  BATCH_FILE,
  type Batch,
  type BatchCase,
  batchSchema,
  DATASET_TABLE,
  datasetCsv,
  RESULTS_TABLE,
  resultsCsv,
} from '../report/batch.js';
import { readJson, validate } from './stored-json.js';
import { isFolder, writeOutput } from './user-files.js';

export async function writeBatch(out: string, batch: Batch): Promise<void> {
  await writeOutput(join(out, BATCH_FILE), `${JSON.stringify(batch, null, 2)}\n`);
  await writeOutput(join(out, RESULTS_TABLE), resultsCsv(batch.rows));
  await writeOutput(join(out, DATASET_TABLE), datasetCsv(batch.rows));
}

/** Reads a batch's cases. `path` is its output folder, or any file in that folder. */
export async function readBatch(path: string): Promise<BatchCase[]> {
  const folder = isFolder(path) || !existsSync(path) ? path : dirname(path);
  const source = join(folder, BATCH_FILE);
  if (!existsSync(source)) {
    throw new UsageError(`${folder} holds no ${BATCH_FILE}.`, 'Name the --out folder of `firstfail batch`.');
  }
  const cases = new Map<number, BatchCase>();
  for (const row of validate(await readJson(source), batchSchema).content.rows) {
    const known = getOrCompute(cases, row.case, () => ({ rows: [] }));
    known.rows.push(row);
    if (row.result) known.result ??= validate(await readJson(join(folder, row.result)), resultSchema).content;
  }
  return [...cases.values()];
}
