import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type * as z from 'zod';
import { UsageError } from '../model/errors.js';
import { type HuntResult, resultSchema } from '../model/result.js';
import { SURVEY_FILE, type Survey, surveySchema } from '../model/survey.js';
import { BATCH_FILE, type Batch, batchSchema } from '../report/batch.js';
import { writeBatch } from '../storage/batch-files.js';
import { orderedShards, type Part } from '../storage/shard-set.js';
import { kindOf, readJson, validate } from '../storage/stored-json.js';
import { isFolder, MAX_JSON_BYTES, readInput, writeOutput } from '../storage/user-files.js';
import { mergeResults, mergeSurveys } from './merge.js';

export type Merged =
  | { kind: 'result'; result: HuntResult }
  | { kind: 'survey'; survey: Survey }
  | { kind: 'batch'; batch: Batch };

const DEEPEST_SEARCH = 3;

/** Joins the shards in these files or folders. A batch is many files, and is written to `out`. */
export async function mergeFiles(paths: readonly string[], out?: string): Promise<Merged> {
  const parts: Part<unknown>[] = [];
  for (const path of paths) {
    const files = isFolder(path) ? await shardFilesIn(path, DEEPEST_SEARCH) : [path];
    if (files.length === 0) throw new UsageError(`${path} holds no JSON file.`, "Name each shard's output.");
    for (const source of files) parts.push(await readJson(source));
  }
  const kinds = parts.map(kindOf);
  const mismatch = kinds.findIndex((kind) => kind !== kinds[0]);
  if (mismatch >= 0) {
    throw new UsageError(
      `${parts[0]?.source} is a ${kinds[0]}, but ${parts[mismatch]?.source} is a ${kinds[mismatch]}.`,
      'Merge the shards of one job at a time.',
    );
  }
  const partsAs = <Content>(schema: z.ZodType<Content>): Part<Content>[] =>
    parts.map((part) => validate(part, schema));
  if (kinds[0] === 'survey') return { kind: 'survey', survey: mergeSurveys(partsAs(surveySchema)) };
  if (kinds[0] === 'batch') return { kind: 'batch', batch: await mergeBatches(partsAs(batchSchema), out) };
  return { kind: 'result', result: mergeResults(partsAs(resultSchema)) };
}

/** Downloaded artifacts put each shard in a folder of its own. */
async function shardFilesIn(folder: string, depth: number): Promise<string[]> {
  const main = [BATCH_FILE, SURVEY_FILE].map((name) => join(folder, name)).find(existsSync);
  if (main) return [main];
  const files: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const path = join(folder, name);
    if (isFolder(path)) files.push(...(depth > 1 ? await shardFilesIn(path, depth - 1) : []));
    else if (name.endsWith('.json')) files.push(path);
  }
  return files;
}

async function mergeBatches(parts: readonly Part<Batch>[], out: string | undefined): Promise<Batch> {
  if (!out) throw new UsageError('A merged batch needs a folder.', 'Name one with --out.');
  const shards = orderedShards(parts, (batch) => ({ 'table of cases or the settings': batch.table }));
  const unfinished = parts.find(({ content }) => !content.finished);
  if (unfinished) {
    throw new UsageError(`${unfinished.source} is not finished.`, 'Run that shard again; it resumes.');
  }
  for (const { source, content } of parts) {
    for (const path of new Set(content.rows.map((row) => row.result).filter(Boolean))) {
      await writeOutput(join(out, path), await readInput(join(dirname(source), path), MAX_JSON_BYTES));
    }
  }
  const rows = shards.flatMap((shard) => shard.rows).sort((a, b) => a.case - b.case);
  const batch: Batch = { schemaVersion: 1, table: shards[0].table, finished: true, rows };
  await writeBatch(out, batch);
  return batch;
}
