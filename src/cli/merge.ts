import { join } from 'node:path';
import { printableJson } from '../report/terminal-text.js';
import { mergeFiles } from '../shards/merge-files.js';
import { writeOutput } from '../storage/user-files.js';
import { printBatch } from './batch.js';
import type { CliCommand } from './command.js';
import { printResult } from './find.js';
import { printSurvey } from './survey.js';

interface MergeFlags {
  out?: string;
  json?: boolean;
}

export function addMerge(program: CliCommand): void {
  program
    .command('merge')
    .description('Join the shards of an exhaustive find, a survey or a batch into the unsharded result.')
    .summary('Join the output of --shard runs')
    .argument('<shards...>', 'JSON files, or folders that hold them.')
    .option('--out <dir>', 'Write result.json, the badge, or the batch to this folder.')
    .option('--json', 'Print the joined result as JSON.')
    .examples(
      'firstfail merge shard-*.json --json > result.json',
      'firstfail merge survey-*.json --out docs/badge',
      'firstfail merge part-1 part-2 part-3 part-4 --out results',
    )
    .action(runMerge);
}

async function runMerge(paths: string[], flags: MergeFlags): Promise<void> {
  const merged = await mergeFiles(paths, flags.out);
  if (merged.kind === 'survey') {
    await printSurvey(merged.survey, flags);
  } else if (merged.kind === 'result') {
    if (flags.out) await writeOutput(join(flags.out, 'result.json'), printableJson(merged.result));
    printResult(merged.result, flags);
  } else if (flags.json) {
    process.stdout.write(printableJson(merged.batch));
  } else {
    printBatch(merged.batch, flags.out ?? '.');
  }
}
