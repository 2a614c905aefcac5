import type { Command } from 'commander';
import type { TestRequest } from '../context/options.js';
import { hunt } from '../hunt/hunt.js';
import type { HuntResult, Shard } from '../model/result.js';
import { strengthsOf } from '../mutation/totals.js';
import { mutationReport } from '../report/mutation-report.js';
import { renderResult } from '../report/terminal/hunt-report.js';
import { printableJson } from '../report/terminal-text.js';
import { writeOutput } from '../storage/user-files.js';
import {
  addSettingFlags,
  examples,
  MUTATION_REPORT_FLAG,
  repeated,
  settingsFrom,
  shardOf,
  testRequestOf,
} from './flags.js';
import { colorsFor } from './output.js';
import { supervise } from './supervise.js';

interface FindFlags {
  repo?: string;
  fix?: string;
  base?: string;
  test?: TestRequest[];
  shard?: Shard;
  mutationReport?: string;
  json?: boolean;
  quiet?: boolean;
}

export function addFind(program: Command): void {
  const command = program
    .command('find')
    .description(
      "Run a fix's regression tests in its ancestors, and name the commit that introduced the bug.",
    )
    .summary('Name the commit that introduced a bug')
    .option('--repo <dir>', 'The repository. By default the current one.')
    .option('--fix <rev>', 'The fix. By default HEAD, with any uncommitted change to tests.')
    .option(
      '--base <rev>',
      "The commit before the fix. By default the merge base with the remote's default branch, else the first parent.",
    )
    .option(
      '--test <file[::name]>',
      'A test to hunt, in place of those changed. Repeatable.',
      repeated(testRequestOf),
    )
    .option('--shard <i/n>', 'Replay only this part of the ancestors. Implies --exhaustive.', shardOf)
    .option(...MUTATION_REPORT_FLAG)
    .option('--json', 'Print the result as JSON.')
    .option('--quiet', 'Show no progress.')
    .addHelpText(
      'after',
      examples(
        'firstfail find                       # this branch, or a failing test not yet committed',
        'firstfail find --fix 59da434         # a fix merged long ago',
        'firstfail find --test "test/parse.js::keeps empty keys" --time-limit 5m',
        'firstfail find --strength            # which nearby faults would the test miss?',
        'firstfail find --exhaustive --json > result.json',
        'firstfail find --test-command \'sh "$FIRSTFAIL_TEST_FILE"\' --report tap',
      ),
    );
  addSettingFlags(command).action(async (flags: FindFlags) => {
    const { repo, fix, base, test: tests, shard } = flags;
    const config = { ...(flags.mutationReport ? { strength: true } : {}), ...(await settingsFrom(command)) };
    const options = { repo, fix, base, tests, shard, config };
    const result = await supervise(flags, (supervision) => hunt({ ...options, ...supervision }));
    printResult(result, flags);
    if (flags.mutationReport) await writeOutput(flags.mutationReport, mutationReport(strengthsOf(result)));
  });
}

export function printResult(result: HuntResult, { json }: { json?: boolean }): void {
  if (!json && process.stdout.isTTY) process.stdout.write('\n');
  process.stdout.write(json ? printableJson(result) : renderResult(result, colorsFor(process.stdout)));
}
