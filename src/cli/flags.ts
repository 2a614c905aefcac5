import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FLAGS, type Setting } from '../config/flags.js';
import { checkConfig } from '../config/parse.js';
import { type Config, configSchema, MODEL_KEY_VARIABLE, typeOfSetting } from '../config/schema.js';
import type { TestRequest } from '../context/options.js';
import type { Shard } from '../model/result.js';
import { PAPER_PROMPT } from '../mutation/template.js';
import { checkShard } from '../storage/shard-set.js';
import { decodeText, readInput } from '../storage/user-files.js';

type SettingChoices = { descriptions?: Partial<Record<Setting, string>>; without?: readonly Setting[] };

const SETTINGS = Object.keys(FLAGS) as Setting[];
const REPEATABLE: readonly Setting[] = ['test-files', 'production-files', 'env', 'toolchains'];
const GROUP = 'Settings, which override .github/firstfail.yml:';
const MUTANTS_GROUP = `Settings for mutants. An endpoint's key is read from ${MODEL_KEY_VARIABLE}:`;
const MAX_TEMPLATE_BYTES = 1024 * 1024;

export const STRENGTH_SETTINGS: readonly Setting[] = SETTINGS.slice(SETTINGS.indexOf('strength'));

export const NOT_OF_ONE_SEARCH: readonly Setting[] = ['exhaustive', 'test-branches', ...STRENGTH_SETTINGS];

/** Adds a flag for each configuration key. `descriptions` replace the usual help text of some keys. */
export function addSettingFlags(command: Command, choices: SettingChoices = {}): Command {
  const { descriptions = {}, without = [] } = choices;
  for (const key of SETTINGS.filter((one) => !without.includes(one))) {
    const description = descriptions[key] ?? configSchema.shape[key].unwrap().description ?? '';
    const repeatable = REPEATABLE.includes(key);
    const text = `${description.replace('`test`', '--test-command')}${repeatable ? ' Repeatable.' : ''}`;
    const option = new Option(FLAGS[key], text).helpGroup(
      STRENGTH_SETTINGS.includes(key) ? MUTANTS_GROUP : GROUP,
    );
    if (repeatable) option.argParser(repeated(String));
    if (typeOfSetting(key) === 'number') option.argParser(wholeNumber);
    command.addOption(option);
    if (typeOfSetting(key) === 'boolean')
      command.addOption(
        new Option(`--no-${key}`, 'Neither read nor write the cache.')
          .helpGroup(GROUP)
          .hideHelp(key !== 'cache'),
      );
  }
  return command;
}

export async function settingsFrom(command: Command): Promise<Config> {
  const given: Record<string, unknown> = {};
  for (const key of SETTINGS) {
    // Only settings have a help group. That tells them from a command's own flags, such as `survey --seed`.
    const option = command.options.find((one) => one.flags === FLAGS[key] && one.helpGroupHeading);
    given[key] = option && command.getOptionValue(option.attributeName());
  }
  const templateFile = given['model-prompt'];
  if (typeof templateFile === 'string' && (templateFile !== PAPER_PROMPT || existsSync(templateFile))) {
    const bytes = await readInput(templateFile, MAX_TEMPLATE_BYTES);
    given['model-prompt'] = decodeText(bytes, templateFile).replace(/\r\n?/g, '\n');
  }
  return checkConfig(given, 'the command line');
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
