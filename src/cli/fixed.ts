import type { TestRequest } from '../context/options.js';
import { findFix } from '../hunt/hunt.js';
import { UsageError } from '../model/errors.js';
import type { CliCommand } from './command.js';
import { printResult } from './find.js';
import { addSettingFlags, NOT_OF_ONE_SEARCH, repeated, settingsFrom, testRequestOf } from './flags.js';
import type { OutputFlags } from './output.js';
import { readScript, scriptOption } from './script-file.js';
import { supervise } from './supervise.js';

interface FixedFlags extends OutputFlags {
  repo?: string;
  bad: string;
  good?: string;
  test?: TestRequest[];
  script?: string;
  config?: string;
}

export function addFixed(program: CliCommand): void {
  const command = program
    .command('fixed')
    .description(
      'Name the commit that fixed a bug, from a test or script that fails at an old revision and passes now.',
    )
    .summary('Name the commit that fixed a bug')
    .repoFlag()
    .requiredOption('--bad <rev>', 'A revision with the bug, such as a release tag.')
    .option('--good <rev>', 'A later revision without it. By default HEAD.')
    .option('--test <file[::name]>', 'A test of the good revision. Repeatable.', repeated(testRequestOf))
    .addOption(scriptOption())
    .configFlag()
    .option('--json', 'Print the result as JSON.')
    .quietFlag()
    .examples(
      'firstfail fixed --bad v2.1.0 --script repro.js',
      'firstfail fixed --bad v2.1.0 --test test/parse.js',
    );
  addSettingFlags(command, { without: NOT_OF_ONE_SEARCH }).action(async (flags: FixedFlags) => {
    const { repo, bad, good, test: tests, config: configFile } = flags;
    if (!tests && flags.script === undefined)
      throw new UsageError('Nothing shows the bug.', 'Give --script FILE or --test FILE[::NAME].');
    const [script, config] = [await readScript(flags.script, repo), await settingsFrom(command)];
    printResult(
      await supervise(flags, findFix, { repo, bad, good, tests, script, config, configFile }),
      flags,
    );
  });
}
