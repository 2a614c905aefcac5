import { InvalidArgumentError } from 'commander';
import type { TestRequest } from '../context/options.js';
import { mutationReport } from '../report/mutation-report.js';
import { strengthLines } from '../report/terminal/strength.js';
import { printableJson } from '../report/terminal-text.js';
import { type MutateOptions, mutate } from '../research/mutate.js';
import { writeOutput } from '../storage/user-files.js';
import type { CliCommand } from './command.js';
import { addSettingFlags, repeated, settingsFrom, testRequestOf } from './flags.js';
import { colorsFor, type OutputFlags } from './output.js';
import { supervise } from './supervise.js';

type Location = Pick<MutateOptions, 'file' | 'lines'>;

interface MutateFlags extends OutputFlags {
  repo?: string;
  rev?: string;
  test?: TestRequest[];
  run: boolean;
  mutationReport?: string;
}

export function addMutate(program: CliCommand): void {
  const command = program
    .command('mutate')
    .description('Generate and filter mutants of any lines, and run the nearest tests on them.')
    .summary('Generate mutants of any lines')
    .argument(
      '<file:lines>',
      'Such as src/parse.js:40, src/parse.js:40-44 or src/parse.js:40,52-55.',
      locationOf,
    )
    .repoFlag()
    .option('--rev <rev>', 'The commit to read. By default HEAD, with any uncommitted change.')
    .option(
      '--test <file[::name]>',
      'A test to build and run the mutants with. By default up to three files that name the code. Repeatable.',
      repeated(testRequestOf),
    )
    .option('--no-run', 'Only parse the mutants. No code of the repository runs.')
    .mutationReportFlag()
    .option('--json', 'Print the mutants and figures as JSON.')
    .quietFlag()
    .examples(
      'firstfail mutate src/parse.js:40-44',
      'firstfail mutate src/parse.js:40-44 --test test/parse.js --mutation-report mutants.json',
      'firstfail mutate src/parse.js:40 --no-run --model-url http://127.0.0.1:8080/v1 --model local',
    );
  addSettingFlags(command, { without: ['exhaustive', 'test-branches', 'strength'] });
  command.action(async (location: Location, flags: MutateFlags) => {
    const { repo, rev: revision } = flags;
    const tests = flags.run ? flags.test : [];
    const options = { ...location, repo, revision, tests, config: await settingsFrom(command) };
    const strength = await supervise(flags, mutate, options);
    const lines = strengthLines(strength, colorsFor(process.stdout)).slice(1);
    process.stdout.write(flags.json ? printableJson(strength) : `${lines.join('\n')}\n`);
    if (flags.mutationReport) await writeOutput(flags.mutationReport, mutationReport([strength]));
  });
}

function locationOf(text: string): Location {
  const [, file, list] =
    /^(.+):\s*(\d{1,7}(?:\s*[-–]\s*\d{1,7})?(?:\s*,\s*\d{1,7}(?:\s*[-–]\s*\d{1,7})?)*)\s*$/.exec(text) ?? [];
  if (!file || !list) throw new InvalidArgumentError('Write it as FILE:LINES, such as src/parse.js:40-44.');
  const lines = list.split(',').map((range) => {
    const [first = 0, last = first] = range.split(/[-–]/).map(Number);
    return { first, last };
  });
  return { file, lines };
}
