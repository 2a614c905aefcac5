import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkConfig } from '../config/parse.js';
import { type Config, configSchema, typeOfSetting } from '../config/schema.js';
import { checkShard } from '../hunt/merge-shards.js';
import type { TestRequest } from '../hunt/options.js';
import type { Shard } from '../model/result.js';

/** Labels choose pull requests, which the command line never sees. */
type Setting = Exclude<keyof Config, 'labels'>;

// `--test` names a test to hunt, so the `test` key needs another flag.
const FLAGS: Record<Setting, string> = {
  jobs: '--jobs <n>',
  'time-limit': '--time-limit <duration>',
  'stage-time-limit': '--stage-time-limit <duration>',
  exhaustive: '--exhaustive',
  'test-branches': '--test-branches',
  fixup: '--fixup <path>',
  install: '--install <command>',
  build: '--build <command>',
  'test-build': '--test-build <command>',
  test: '--test-command <command>',
  report: '--report <junit|tap|exit-code>',
  'report-path': '--report-path <glob>',
  'test-files': '--test-files <glob>',
  env: '--env <name>',
  toolchains: '--toolchains <folder>',
};
const SETTINGS = Object.keys(FLAGS) as Setting[];
const REPEATABLE: readonly Setting[] = ['test-files', 'env', 'toolchains'];
const GROUP = 'Settings, which override .github/firstfail.yml:';

/** Adds a flag for each configuration key. `descriptions` are for keys that mean more in this command. */
export function addSettingFlags(
  command: Command,
  descriptions: Partial<Record<Setting, string>> = {},
): Command {
  for (const key of SETTINGS) {
    const description = descriptions[key] ?? configSchema.shape[key].unwrap().description ?? '';
    const repeatable = REPEATABLE.includes(key);
    const text = `${description.replace('`test`', '--test-command')}${repeatable ? ' Repeatable.' : ''}`;
    const option = new Option(FLAGS[key], text).helpGroup(GROUP);
    if (repeatable) option.argParser(repeated(String));
    if (typeOfSetting(key) === 'number') option.argParser(wholeNumber);
    command.addOption(option);
    if (typeOfSetting(key) === 'boolean') command.addOption(new Option(`--no-${key}`).hideHelp());
  }
  return command;
}

export function settingsFrom(command: Command): Config {
  const given = SETTINGS.map((key) => [key, command.getOptionValue(new Option(FLAGS[key]).attributeName())]);
  return checkConfig(Object.fromEntries(given), 'the command line');
}

export function repeated<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function shardOf(text: string): Shard {
  const match = /^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Write it as i/n, such as 2/4.');
  const shard = { index: Number(match[1]), count: Number(match[2]) };
  checkShard(shard);
  return shard;
}

/** Splits at the first "::" only, since a test's name may hold more. */
export function testRequestOf(text: string): TestRequest {
  const [file = '', ...rest] = text.split('::');
  if (file.trim() === '') throw new InvalidArgumentError('Write it as FILE or FILE::NAME.');
  const name = rest.join('::');
  return name ? { file, name } : { file };
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
