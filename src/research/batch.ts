import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { checkConfig } from '../config/parse.js';
import type { Config } from '../config/schema.js';
import type { HuntEvent } from '../context/options.js';
import { hunt } from '../hunt/hunt.js';
import { asMachineError, MachineError, messageOf, UsageError } from '../model/errors.js';
import type { HuntResult, Shard } from '../model/result.js';
import { type Batch, type BatchRow, DATASET_TABLE, RESULTS_TABLE } from '../report/batch.js';
import { writeBatch } from '../storage/batch-files.js';
import { MAX_TABLE_BYTES } from '../storage/csv-table.js';
import { checkShard, shareOf } from '../storage/shard-set.js';
import { isFolder, makeOutputFolder, readInput, writeOutput } from '../storage/user-files.js';
import { type Case, parseCases } from './batch-cases.js';
import {
  digest,
  errorRow,
  planCase,
  resultRows,
  settingsThatAffectAnswers,
  storedResult,
} from './case-results.js';

export type BatchEvent =
  | HuntEvent
  | { type: 'case-started'; row: Case; of: number }
  | { type: 'case-finished'; row: Case; of: number; rows: BatchRow[]; resumed: boolean };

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

interface CaseOutcome {
  rows: BatchRow[];
  resumed: boolean;
}

/** Hunts every case of a table, skipping those whose result is already in the output folder. */
export async function batch(options: BatchOptions): Promise<Batch> {
  const { out, shard, signal, onEvent } = options;
  checkShard(shard);
  const config = checkConfig(options.config ?? {}, 'the options');
  const cases = parseCases(await readInput(options.cases, MAX_TABLE_BYTES), options.cases);
  await checkFolders(options);
  const table = digest([cases, settingsThatAffectAnswers(config), options.checkLabels === true]);
  const progress: Batch = { schemaVersion: 1, table, shard, finished: false, rows: [] };
  for (const row of shareOf(cases, shard)) {
    onEvent?.({ type: 'case-started', row, of: cases.length });
    const outcome = await runCase(row, { ...options, config });
    if (!outcome) continue;
    progress.rows.push(...outcome.rows);
    onEvent?.({ type: 'case-finished', row, of: cases.length, ...outcome });
    if (!outcome.resumed && outcome.rows[0]?.result) await writeBatch(out, progress);
  }
  progress.finished = !signal?.aborted;
  await writeBatch(out, progress);
  return progress;
}

async function checkFolders({ cases, clones, out }: BatchOptions): Promise<void> {
  if (!isFolder(clones)) {
    throw new UsageError(`${clones} is not a folder.`, 'Point --clones at the folder that holds owner/name.');
  }
  await makeOutputFolder(out);
  const [input = '', ...outputs] = await Promise.all(
    [cases, join(out, RESULTS_TABLE), join(out, DATASET_TABLE)].map((path) =>
      realpath(path).catch(() => path),
    ),
  );
  if (outputs.includes(input)) {
    throw new UsageError(`The results would replace ${cases}.`, 'Choose another folder for --out.');
  }
}

/** After an interrupt nothing more is hunted, but kept results still get their rows. */
async function runCase(
  row: Case,
  options: BatchOptions & { config: Config },
): Promise<CaseOutcome | undefined> {
  const { out, signal, onEvent } = options;
  let result: HuntResult;
  let path: string;
  try {
    const plan = await planCase(row, options);
    for (const kept of [plan.paths.complete, plan.paths.timedOut]) {
      const earlier = await storedResult(join(out, kept));
      if (earlier) return { rows: resultRows(row, earlier, kept), resumed: true };
    }
    if (signal?.aborted) return undefined;
    result = await hunt({ ...plan.options, signal, onEvent });
    path = wasCutShort(result) ? plan.paths.timedOut : plan.paths.complete;
  } catch (error) {
    if (asMachineError(error) instanceof MachineError) throw error;
    return signal?.aborted ? undefined : { rows: [errorRow(row, messageOf(error))], resumed: false };
  }
  if (signal?.aborted) return undefined;
  await writeOutput(join(out, path), `${JSON.stringify(result, null, 2)}\n`);
  return { rows: resultRows(row, result, path), resumed: false };
}

function wasCutShort({ findings, transplantability, label }: HuntResult): boolean {
  if (label) return !label.complete;
  const replayedAll = !transplantability || transplantability.replayed === transplantability.ancestors;
  return !replayedAll || findings.some((finding) => !finding.complete);
}
