import parseDuration from 'parse-duration';
import * as z from 'zod';
import { isUsableTemplate, PLACEHOLDERS } from '../mutation/template.js';

export const CONFIG_PATH = '.github/firstfail.yml';
export const CONFIG_PATHS: readonly string[] = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')];

export const MODEL_KEY_VARIABLE = 'FIRSTFAIL_MODEL_KEY';
export const STRENGTH_DEFAULTS = {
  mutants: 30,
  'strength-time-limit': '10m',
  seed: 1,
  'model-tokens': 30_000,
  'model-time-limit': '5m',
};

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
const boolean = z.boolean('must be true or false');
const oneOrMore = z.union(
  [text, z.array(text).min(1, 'must not be empty')],
  'must be text or a list of texts',
);

/** The one definition of every setting, whether it comes from the file, a flag or an Action input. */
export const configSchema = z
  .strictObject({
    labels: oneOrMore.describe('Labels that mark a pull request as a bug fix, in any letter case.'),
    'fix-titles': boolean.describe('Also take a pull request whose title starts with `fix:` for a bug fix.'),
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
    'production-files': oneOrMore.describe('Globs of files that must never be carried into old commits.'),
    runner: text.describe('Name of the test runner, in place of the detected one.'),
    'runner-args': oneOrMore.describe('More arguments for the test runner, such as -race.'),
    'working-directory': text.describe('Folder in which the tests run, from the top of the repository.'),
    env: oneOrMore.describe('More variables for the replayed code: NAME to pass one on, or NAME=value.'),
    toolchains: oneOrMore.describe(
      'More folders that hold a Go, a JDK, a Node or a Python, or several of them.',
    ),
    'download-toolchains': boolean.describe(
      'Download a Go, a JDK, a Node or a Python that a commit needs. On by default.',
    ),
    jobs: wholeNumber(1, 64).describe('Snapshots to build and run at once.'),
    'time-limit': duration.describe('When to stop and give the best answer so far.'),
    'stage-time-limit': duration.describe('The longest that one fixup, install, build or run may take.'),
    exhaustive: boolean.describe('Replay every ancestor.'),
    cache: boolean.describe('Keep results and installs for later runs. On by default.'),
    'test-branches': boolean.describe('Run the test at the release branches that seem to need a backport.'),
    strength: boolean.describe('Mutate the fixed lines, and report how many mutants the test catches.'),
    mutants: wholeNumber(1, 500).describe('The most mutants to build and run.'),
    'strength-time-limit': duration.describe('When to stop starting mutants.'),
    seed: wholeNumber(0, 2 ** 31 - 1).describe(
      "Chooses among the mutants, and the examples in the model's prompt.",
    ),
    'model-url': text
      .refine(
        isPlainAddress,
        `must be an http or https address, with any key in ${MODEL_KEY_VARIABLE} instead`,
      )
      .describe('An OpenAI-compatible endpoint to ask for mutants. The fixed functions are sent there.'),
    model: text.describe('The name of the model to ask for mutants.'),
    'model-prompt': text
      .refine(isUsableTemplate, `must hold {{element}}, and no placeholder but ${PLACEHOLDERS.join(', ')}`)
      .describe("A template to use in place of the model's usual prompt, or `paper` for that of Wang et al."),
    'model-sees-test': boolean.describe('Put the regression test in the prompt.'),
    'model-tokens': wholeNumber(1, 100_000_000).describe(
      'The most tokens to use, prompts and replies together.',
    ),
    'model-time-limit': duration.describe('The longest to wait for all replies of the model.'),
  })
  .partial();

/** Whoever can edit the file must not choose where the code and the key are sent. */
export const configFileSchema = configSchema.omit({ 'model-url': true }).extend({
  // As in a workflow. The parser turns it into a list.
  env: z
    .union([
      configSchema.shape.env.unwrap(),
      z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
    ])
    .optional(),
});

export type Config = z.infer<typeof configSchema>;

function wholeNumber(least: number, most: number): z.ZodInt {
  return z
    .int(`must be a whole number from ${least} to ${most}`)
    .min(least, `must be at least ${least}`)
    .max(most, `must be at most ${most}`);
}

function isPlainAddress(address: string): boolean {
  return /^https?:\/\/[^@?#\s]+$/i.test(address) && URL.canParse(address);
}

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
