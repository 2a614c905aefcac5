import { isAbsolute, join, relative, sep } from 'node:path';
import type { Shard } from '../model/result.js';
import { SURVEY_DEFAULTS, SURVEY_FILE, type Survey } from '../model/survey.js';
import { renderSurvey } from '../report/terminal/survey-report.js';
import { printableJson } from '../report/terminal-text.js';
import { makeOutputFolder, writeOutput } from '../storage/user-files.js';
import { survey } from '../survey/survey.js';
import type { CliCommand } from './command.js';
import { addSettingFlags, repeated, STRENGTH_SETTINGS, settingsFrom, shardOf, wholeNumber } from './flags.js';
import { colorsFor, type OutputFlags, printLines, printToStderr } from './output.js';
import { supervise } from './supervise.js';

type SurveyOutput = OutputFlags & { out?: string };

interface SurveyFlags extends SurveyOutput {
  repo?: string;
  head?: string;
  fix?: string[];
  count: number;
  sample: number;
  seed: number;
  shard?: Shard;
}

export function addSurvey(program: CliCommand): void {
  const { count, sampleSize, seed, timeLimit } = SURVEY_DEFAULTS;
  const command = program
    .command('survey')
    .description('Measure how far the tests of recent bug fixes travel into the past, and make the badge.')
    .summary('Measure transplantability and make the badge')
    .repoFlag()
    .option('--head <rev>', 'Survey the history of this revision. By default HEAD.')
    .option(
      '--fix <rev>',
      'A fix to replay, in place of those found by message. Repeatable.',
      repeated(String),
    )
    .option('--count <n>', 'How many fixes to find by commit message.', wholeNumber, count)
    .option('--sample <n>', 'The most ancestors to replay for one fix.', wholeNumber, sampleSize)
    .option('--seed <n>', 'Chooses the sample.', wholeNumber, seed)
    .option('--shard <i/n>', 'Survey only this part of the fixes.', shardOf)
    .option('--out <dir>', 'Write badge.svg, endpoint.json and survey.json to this folder.')
    .option('--json', 'Print the survey as JSON.')
    .quietFlag()
    .examples(
      'firstfail survey --time-limit 10m --out docs/badge',
      'firstfail survey --fix 59da434 --exhaustive',
      'firstfail survey --count 20 --shard 2/4 --json > survey-2.json',
    );
  addSettingFlags(command, {
    without: STRENGTH_SETTINGS,
    descriptions: {
      'time-limit': `The budget of the whole survey. By default ${timeLimit}, and none with --exhaustive.`,
      exhaustive: 'Replay every ancestor, for exact figures.',
    },
  });
  command.action(async (flags: SurveyFlags) => {
    const { repo, head, fix: fixes, count, sample: sampleSize, seed, shard } = flags;
    const config = await settingsFrom(command);
    const options = { repo, head, fixes, count, sampleSize, seed, shard, config };
    // Fail now if the folder cannot be written, and not after a whole survey.
    if (flags.out) await makeOutputFolder(flags.out);
    await printSurvey(await supervise(flags, survey, options), flags);
  });
}

export async function printSurvey(result: Survey, { out, json }: SurveyOutput): Promise<void> {
  process.stdout.write(json ? printableJson(result) : renderSurvey(result, colorsFor(process.stdout)));
  if (!out) return;
  const tell = json ? printToStderr : printLines;
  if (result.interrupted) {
    tell(`An interrupted survey makes no badge, so ${out} is as it was.`);
  } else if (result.shard) {
    await writeOutput(join(out, SURVEY_FILE), printableJson(result));
    tell(`Wrote ${join(out, SURVEY_FILE)}. \`firstfail merge\` makes the badge from all the shards.`);
  } else {
    // Loaded late, because the badge library is large and would slow the start of every command.
    const { badgeFiles, badgeMarkdown } = await import('../report/badge.js');
    for (const [name, text] of Object.entries(badgeFiles(result))) await writeOutput(join(out, name), text);
    const link = (isAbsolute(out) ? relative('.', out) : out).replaceAll(sep, '/') || '.';
    tell(
      '',
      `Wrote the badge to ${out}. Commit that folder, and paste this into the README:`,
      '',
      badgeMarkdown(link),
    );
  }
}
