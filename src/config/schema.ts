import parseDuration from 'parse-duration';
import * as z from 'zod';

export const CONFIG_PATH = '.github/firstfail.yml';
export const DEFAULT_LABELS: readonly string[] = ['bug', 'bugfix', 'bug-fix', 'fix', 'regression'];

const DURATION = /^(?:\d+(?:\.\d+)?\s*(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)\s*)+$/i;
const DURATION_HELP = 'must be a duration with a unit, from 1ms to 500h, such as 90s, 20m or 1h30m';
// Node's timers overflow a little past this.
const LONGEST_DURATION_MS = 500 * 3_600_000;

const duration = z
  .string(DURATION_HELP)
  .trim()
  .regex(DURATION, { error: DURATION_HELP, abort: true })
  .refine((text) => milliseconds(text) >= 1 && milliseconds(text) <= LONGEST_DURATION_MS, DURATION_HELP);
const text = z.string('must be text').trim().min(1, 'must not be empty');
const oneOrMore = z.union(
  [text, z.array(text).min(1, 'must not be empty')],
  'must be text or a list of texts',
);

/** The one definition of every setting, whether it comes from the file, a flag or an Action input. */
export const configSchema = z
  .strictObject({
    labels: oneOrMore.describe('Labels that mark a pull request as a bug fix, in any letter case.'),
    fixup: text.describe('Path of a script to run in each snapshot, before the install.'),
    install: text.describe('Shell command that installs dependencies.'),
    build: text.describe('Shell command that builds the source.'),
    'test-build': text.describe('Shell command that builds the test.'),
    test: text.describe('Shell command that runs the test file named in $FIRSTFAIL_TEST_FILE.'),
    report: z
      .enum(['junit', 'tap', 'exit-code'], 'must be junit, tap or exit-code')
      .describe('What `test` reports its results in.'),
    'report-path': text.describe('File or glob that `test` writes its report to.'),
    'test-files': oneOrMore.describe('Globs of more files that belong to the tests.'),
    env: oneOrMore.describe('Names of more environment variables to pass to the replayed code.'),
    toolchains: oneOrMore.describe('More folders that hold a JDK, a Node or a Python, or several of them.'),
    jobs: z
      .int('must be a whole number from 1 to 64')
      .min(1, 'must be at least 1')
      .max(64, 'must be at most 64')
      .describe('Snapshots to prepare at once.'),
    'time-limit': duration.describe('When to stop and give the best answer so far.'),
    'stage-time-limit': duration.describe('The longest that one fixup, install, build or run may take.'),
    exhaustive: z.boolean('must be true or false').describe('Replay every ancestor.'),
    'test-branches': z
      .boolean('must be true or false')
      .describe('Run the test at the release branches that seem to need a backport.'),
  })
  .partial();

export type Config = z.infer<typeof configSchema>;

/** Such as "number", "boolean" or "string". */
export function typeOfSetting(key: string): string | undefined {
  return Object.hasOwn(configSchema.shape, key)
    ? configSchema.shape[key as keyof Config].unwrap().def.type
    : undefined;
}

export function milliseconds(durationText: string): number {
  return parseDuration(durationText.toLowerCase()) ?? 0;
}

export function asList(value: string | readonly string[] | undefined): string[] {
  return value === undefined ? [] : [value].flat();
}
