import { join } from 'node:path';
import { type Batch, batchSummary, RESULTS_TABLE } from '../report/batch.js';
import { plainLine } from '../report/terminal-text.js';
import { type BatchOptions, batch } from '../research/batch.js';
import type { CliCommand } from './command.js';
import { addSettingFlags, settingsFrom, shardOf } from './flags.js';
import { type OutputFlags, printLines, printToStderr } from './output.js';
import { supervise } from './supervise.js';

type BatchFlags = OutputFlags & Pick<BatchOptions, 'clones' | 'out' | 'checkLabels' | 'shard'>;

const MAX_ERRORS_SHOWN = 20;

export function addBatch(program: CliCommand): void {
  const command = program
    .command('batch')
    .description(
      'Hunt every fix in a table. Run it again to resume; rows that ended in an error are retried.',
    )
    .summary('Hunt every fix in a CSV file')
    .argument(
      '<cases.csv>',
      'Columns: repo, fix, and optionally test_file and test_name. Or those of BIC-RT.',
    )
    .requiredOption('--clones <dir>', 'The folder that holds the clones, as owner/name.')
    .requiredOption('--out <dir>', "Where to write results.csv, dataset.csv and each case's result JSON.")
    .option('--check-labels', "Run the test at each row's BIC and its parents, in place of a search.")
    .option('--shard <i/n>', 'Run only this part of the cases. Give each shard its own --out.', shardOf)
    .quietFlag()
    .examples(
      'firstfail batch cases.csv --clones clones --out results --time-limit 10m',
      'firstfail batch cases.csv --clones clones --out part-2 --shard 2/4',
      'firstfail batch labels.csv --clones clones --out checked --check-labels',
    );
  addSettingFlags(command, { descriptions: { 'time-limit': 'The time limit of each case.' } });
  command.action(async (cases: string, flags: BatchFlags) => {
    const { clones, out, checkLabels, shard } = flags;
    const options = { cases, clones, out, checkLabels, shard, config: await settingsFrom(command) };
    const outcome = await supervise(flags, batch, options);
    printBatch(outcome, out);
    if (!outcome.finished) {
      printToStderr('The batch was interrupted. Run the same command to go on.');
      process.exitCode = 1;
    }
  });
}

export function printBatch(outcome: Batch, out: string): void {
  for (const row of outcome.rows.filter(({ verdict }) => verdict === 'error').slice(0, MAX_ERRORS_SHOWN)) {
    printToStderr(plainLine(`Case ${row.case} failed: ${row.message}`, 500));
  }
  printLines(batchSummary(outcome), `Wrote ${join(out, RESULTS_TABLE)}`);
}
