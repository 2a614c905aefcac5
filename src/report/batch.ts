import { stringify } from 'csv-stringify/sync';
import * as z from 'zod';
import { commitIdSchema, shardSchema, verdictSchema } from '../model/result.js';
import { counted } from './survey-figures.js';
import { plainLine } from './terminal-text.js';

export const RESULTS_TABLE = 'results.csv';
export const BATCH_FILE = 'batch.json';
export const RESULTS_FOLDER = 'results';

const batchRowSchema = z.object({
  repo: z.string(),
  fix: z.string(),
  test_name: z.string(),
  verdict: z.enum([...verdictSchema.options, 'no-tests', 'error']),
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

const LONGEST_CELL = 2000;

export function resultsCsv(rows: readonly BatchRow[]): string {
  const records = rows.map((row) => ({ ...row, commits: undefined, ids: row.commits.join(' ') }));
  return stringify(records, {
    header: true,
    columns: batchRowSchema
      .keyof()
      .options.map((name) => ({ key: name === 'commits' ? 'ids' : name, header: name })),
    // A spreadsheet would run a test name that starts with "=".
    escape_formulas: true,
    cast: {
      boolean: String,
      string: (text, { column }) => (column === 'ids' ? text : plainLine(text, LONGEST_CELL)),
    },
  });
}

export function batchSummary({ rows }: Batch): string {
  const tally = new Map<string, number>();
  for (const { verdict } of rows) tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  const verdicts = [...tally].map(([verdict, amount]) => `${amount} ${verdict}`).join(', ');
  const cases = counted(new Set(rows.map((row) => row.case)).size, 'case');
  return verdicts ? `${cases}: ${verdicts}` : cases;
}
