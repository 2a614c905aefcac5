import * as z from 'zod';
import { tally } from '../metrics/statistics.js';
import { commitIdSchema } from '../model/basics.js';
import { type HuntResult, shardSchema, verdictSchema } from '../model/result.js';
import { csvOf } from './csv.js';
import { counted } from './survey-figures.js';

export const RESULTS_TABLE = 'results.csv';
export const BATCH_FILE = 'batch.json';
export const RESULTS_FOLDER = 'results';
export const DATASET_TABLE = 'dataset.csv';
export const ROW_VERDICTS = [
  ...verdictSchema.options,
  'confirmed',
  'refuted',
  'untestable',
  'no-tests',
  'error',
] as const;

const batchRowSchema = z.object({
  repo: z.string(),
  fix: z.string(),
  test_name: z.string(),
  verdict: z.enum(ROW_VERDICTS),
  commits: z.array(commitIdSchema),
  probes: z.int().nonnegative(),
  seconds: z.number(),
  case: z.int().min(1),
  test_file: z.string(),
  complete: z.boolean(),
  message: z.string(),
  // A merge copies this file, so the path must not lead out of the folder.
  result: z.string().regex(/^(?:results\/\w[\w.-]*\.json)?$/),
  finding: z.int().nonnegative().optional(),
  bug: z.string().optional(),
  bug_report: z.string().optional(),
});

export const batchSchema = z.object({
  schemaVersion: z.literal(1),
  /** A digest of the cases and the settings, which the shards of one batch share. */
  table: z.string(),
  shard: shardSchema.optional(),
  /** False until every case, or every case of the shard, has its rows. */
  finished: z.boolean(),
  rows: z.array(batchRowSchema),
});

export type BatchRow = z.infer<typeof batchRowSchema>;
export type Batch = z.infer<typeof batchSchema>;

/** The rows of one case, the strongest first, with the result that they come from. */
export interface BatchCase {
  rows: BatchRow[];
  result?: HuntResult | undefined;
}

export function resultsCsv(rows: readonly BatchRow[]): string {
  const columns = batchRowSchema.omit({ bug: true, bug_report: true }).keyof().options;
  return csvOf(
    columns,
    rows.map((row) => columns.map((name) => row[name])),
  );
}

/** The confirmed commits, with the columns of the BIC-RT data set. */
export function datasetCsv(rows: readonly BatchRow[]): string {
  const found = rows.filter(isConfirmed).flatMap((row) => {
    const test = [row.test_file, row.test_name].filter(Boolean).join('::');
    const bug = [row.repo, row.bug ?? row.case, test, row.bug_report, row.fix];
    return row.commits.map((commit) => [...bug, commit]);
  });
  return csvOf(['project', 'bug', 'test_name', 'bug_report', 'BFC', 'BIC'], found);
}

export function isConfirmed({ verdict, complete }: BatchRow): boolean {
  return complete && (verdict === 'culprit' || verdict === 'confirmed');
}

export function batchSummary({ rows }: Pick<Batch, 'rows'>): string {
  const counts = Object.entries(tally(rows.map(({ verdict }) => verdict)));
  const verdicts = counts.map(([verdict, amount]) => `${amount} ${verdict}`).join(', ');
  const cases = counted(new Set(rows.map((row) => row.case)).size, 'case');
  return verdicts ? `${cases}: ${verdicts}` : cases;
}
