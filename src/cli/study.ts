import { studyOf } from '../metrics/study.js';
import { studyTables, szzTables } from '../report/study-tables.js';
import { tableText } from '../report/table.js';
import { printableJson } from '../report/terminal-text.js';
import { scoreSzz } from '../research/szz.js';
import { readBatch } from '../storage/batch-files.js';
import type { CliCommand } from './command.js';
import { repeated } from './flags.js';
import { printLines, printToStderr } from './output.js';

interface SzzFlags {
  clones: string;
  answers?: string[];
  json?: boolean;
}

const BATCH_FOLDER = 'The output folder of `firstfail batch`.';

export function addStudy(program: CliCommand): void {
  program
    .command('study')
    .description("Print a batch's verdict counts, what stopped its tests, and its transplantability figures.")
    .summary("Print a batch's tables")
    .argument('<folder>', BATCH_FOLDER)
    .option('--json', 'Print the figures as JSON.')
    .examples(
      'firstfail batch cases.csv --clones clones --out results --exhaustive',
      'firstfail study results',
    )
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const study = studyOf(await readBatch(folder));
      if (json) process.stdout.write(printableJson(study));
      else printLines(...studyTables(study).map(tableText));
      const { cases, replayed } = study.overall;
      if (replayed < cases)
        printToStderr(
          `Transplantability needs a finished --exhaustive replay, which ${replayed} of ${cases} cases have.`,
        );
    });
}

export function addSzz(program: CliCommand): void {
  program
    .command('szz')
    .description(
      "Score SZZ's variants, and other tools' answers, against the culprits that a batch confirmed.",
    )
    .summary('Score SZZ against confirmed culprits')
    .argument('<folder>', BATCH_FOLDER)
    .requiredOption('--clones <dir>', 'The folder that holds the clones, as owner/name.')
    .option(
      '--answers <file.csv>',
      "Another tool's answers. Columns: fix, commits, and optionally tool. Repeatable.",
      repeated(String),
    )
    .option('--json', "Print the scores and every variant's answers as JSON.")
    .examples('firstfail szz results --clones clones --answers ra-szz.csv')
    .action(async (batch: string, { clones, answers, json }: SzzFlags) => {
      const comparison = await scoreSzz({ batch, clones, answers });
      if (json) process.stdout.write(printableJson(comparison));
      else printLines(...szzTables(comparison).map(tableText));
    });
}
