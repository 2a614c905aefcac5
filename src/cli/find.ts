import { Option } from 'commander';
import type { HuntOptions, TestRequest } from '../context/options.js';
import { hunt } from '../hunt/hunt.js';
import type { HuntResult } from '../model/result.js';
import { strengthsOf } from '../mutation/totals.js';
import { mutationReport } from '../report/mutation-report.js';
import { renderResult } from '../report/terminal/hunt-report.js';
import { printableJson } from '../report/terminal-text.js';
import { writeOutput } from '../storage/user-files.js';
import type { CliCommand } from './command.js';
import { addSettingFlags, repeated, settingsFrom, shardOf, testRequestOf } from './flags.js';
import { colorsFor, type OutputFlags } from './output.js';
import { readScript, scriptOption } from './script-file.js';
import { supervise } from './supervise.js';

interface FindFlags
  extends OutputFlags,
    Pick<HuntOptions, 'repo' | 'fix' | 'base' | 'good' | 'bad' | 'shard'> {
  script?: string;
  test?: TestRequest[];
  config?: string;
  mutationReport?: string;
}

export function addFind(program: CliCommand): void {
  const command = program
    .command('find')
    .description(
      "Run a fix's regression tests in its ancestors, and name the commit that introduced the bug.",
    )
    .summary('Name the commit that introduced a bug')
    .repoFlag()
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
    .addOption(scriptOption())
    .option(
      '--good <rev>',
      'A revision without the bug. It is run first, and limits the search if it passes.',
    )
    .addOption(
      new Option('--bad <rev>', 'A revision with the bug, to search from. By default HEAD.').conflicts(
        'base',
      ),
    )
    .option('--shard <i/n>', 'Replay only this part of the ancestors. Implies --exhaustive.', shardOf)
    .configFlag()
    .mutationReportFlag()
    .option('--json', 'Print the result as JSON.')
    .quietFlag()
    .examples(
      'firstfail find                       # this branch, or a failing test not yet committed',
      'firstfail find --fix 59da434         # a fix merged long ago',
      'firstfail find --test "test/parse.js::keeps empty keys" --time-limit 5m',
      'firstfail find --script repro.py     # a bug report with only a script',
      'firstfail find --strength            # which nearby faults would the test miss?',
      'firstfail find --exhaustive --json > result.json',
      'firstfail find --test-command \'sh "$FIRSTFAIL_TEST_FILE"\' --report tap',
    );
  addSettingFlags(command).action(async (flags: FindFlags) => {
    const { repo, fix, base, good, bad, test: tests, shard, config: configFile } = flags;
    const config = { ...(flags.mutationReport ? { strength: true } : {}), ...(await settingsFrom(command)) };
    const script = await readScript(flags.script, repo);
    const options = { repo, fix, base, good, bad, tests, script, shard, config, configFile };
    const result = await supervise(flags, hunt, options);
    printResult(result, flags);
    if (flags.mutationReport) await writeOutput(flags.mutationReport, mutationReport(strengthsOf(result)));
  });
}

export function printResult(result: HuntResult, { json }: OutputFlags): void {
  if (!json && process.stdout.isTTY) process.stdout.write('\n');
  process.stdout.write(json ? printableJson(result) : renderResult(result, colorsFor(process.stdout)));
}
