import { resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { htmlReport } from '../research/report-file.js';
import { writeOutput } from '../storage/user-files.js';
import type { CliCommand } from './command.js';
import { printLines } from './output.js';

export function addReport(program: CliCommand): void {
  program
    .command('report')
    .description('Render a result, a survey or a batch as one HTML page that works offline.')
    .summary('Render a result as an HTML page')
    .argument('<path>', "A JSON file that --json wrote, or a batch's or survey's output folder.")
    .option('--out <file>', 'The page to write.', 'firstfail-report.html')
    .examples(
      'firstfail find --json > result.json && firstfail report result.json',
      'firstfail report results --out batch.html',
    )
    .action(async (path: string, { out }: { out: string }) => {
      if (resolve(out) === resolve(path)) {
        throw new UsageError(`The page would replace ${path}.`, 'Choose another name with --out.');
      }
      await writeOutput(out, await htmlReport(path));
      printLines(`Wrote ${out}`);
    });
}
