import { parse as parseYaml } from 'yaml';
import type * as z from 'zod';
import { messageOf, UsageError } from '../model/errors.js';
import { withoutBom } from '../model/text.js';
import { CONFIG_PATH, type Config, configSchema, typeOfSetting } from './schema.js';

const MAX_FILE_SIZE = 64 * 1024;
const KEYS: readonly string[] = Object.keys(configSchema.shape);

/** Reads the text of a configuration file. */
export function parseConfig(text: string, path: string = CONFIG_PATH): Config {
  if (text.length > MAX_FILE_SIZE) {
    throw new UsageError(`${path} is larger than 64 KiB.`, 'Move long commands into a script.');
  }
  let document: unknown;
  try {
    // Text copied from a web page has no-break spaces.
    const plain = withoutBom(text).replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
    document = parseYaml(plain, { logLevel: 'error' }) ?? {};
  } catch (error) {
    const [summary = ''] = messageOf(error).split('\n');
    throw new UsageError(`${path} is not valid YAML: ${summary.replace(/:$/, '')}.`, 'Correct that line.');
  }
  if (typeof document !== 'object' || Array.isArray(document)) {
    throw new UsageError(`${path} does not hold settings.`, 'Write one `key: value` pair a line.');
  }
  const config = checkConfig(withCanonicalKeys(document as object, path), path);
  if (config['model-url'] === undefined) return config;
  throw new UsageError(
    `${path} may not set \`model-url\`, because any pull request can edit that file.`,
    'Give it as --model-url, or as an input of the Action.',
  );
}

/** Checks settings from any source. `source` names it in errors, such as "the command line". */
export function checkConfig(settings: object, source: string): Config {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  const parsed = configSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw explain(parsed.error.issues[0] as z.core.$ZodIssue, source);
}

/** Applies overrides, and checks the settings that only make sense together. */
export function mergeConfig(file: Config, overrides: Config = {}): Config {
  const config = { ...file, ...checkConfig(overrides, 'the options') };
  for (const key of ['report', 'report-path'] as const) {
    if (config[key] && !config.test) {
      throw new UsageError(
        `\`${key}\` is set without \`test\`.`,
        `Add a \`test\` command, or remove \`${key}\`.`,
      );
    }
  }
  for (const key of ['runner', 'runner-args'] as const) {
    if (config[key] && config.test)
      throw new UsageError(
        `\`${key}\` is set together with \`test\`.`,
        `Put it into the command, or remove \`test\`.`,
      );
  }
  if (config['model-url'] && !config.model)
    throw new UsageError('`model-url` is set without `model`.', 'Name the model that the endpoint serves.');
  return config;
}

function withCanonicalKeys(document: object, path: string): object {
  const settings = new Map<string, unknown>();
  for (const [written, value] of Object.entries(document)) {
    const key = KEYS.find((known) => letters(known) === letters(written)) ?? written;
    if (settings.has(key)) throw new UsageError(`${path} sets \`${key}\` twice.`, 'Remove one of them.');
    settings.set(key, valueMeantBy(key, value));
  }
  return Object.fromEntries(settings);
}

function valueMeantBy(key: string, text: unknown): unknown {
  if (key === 'env' && text && typeof text === 'object' && !Array.isArray(text)) {
    // A value that is itself a list or a map stays as it is, for the schema to refuse.
    const entryOf = ([name, value]: [string, unknown]): unknown =>
      value === null ? name : typeof value === 'object' ? value : `${name}=${value}`;
    return Object.entries(text).map(entryOf);
  }
  if (typeof text !== 'string') return text;
  const type = typeOfSetting(key);
  if (type === 'number' && /^\d+$/.test(text)) return Number(text);
  if (type === 'boolean' && /^(?:true|false|yes|no)$/i.test(text)) return /^[ty]/i.test(text);
  return key === 'report' ? text.toLowerCase() : text;
}

function letters(key: string): string {
  return key.toLowerCase().replace(/[-_\s]/g, '');
}

function explain(issue: z.core.$ZodIssue, source: string): UsageError {
  if (issue.code !== 'unrecognized_keys') {
    return new UsageError(
      `\`${String(issue.path[0])}\` in ${source} ${issue.message}.`,
      'Correct or remove it.',
    );
  }
  const unknown = issue.keys[0] ?? '';
  const near = KEYS.find((key) => letters(key).startsWith(letters(unknown).slice(0, 4)));
  const guess = near ? `Did you mean \`${near}\`? ` : '';
  return new UsageError(
    `Unknown key \`${unknown}\` in ${source}.`,
    `${guess}The keys are: ${KEYS.join(', ')}.`,
  );
}
