import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { checkConfig } from '../config/parse.js';
import { type Config, configSchema, typeOfSetting } from '../config/schema.js';
import type { TestRequest } from '../context/options.js';
import { UsageError } from '../model/errors.js';
import type { Shard } from '../model/result.js';
import { SURVEY_DEFAULTS } from '../model/survey.js';
import { checkShard } from '../storage/shard-set.js';

export interface Inputs {
  token: string;
  task: 'find' | 'survey' | 'doctor';
  mode: 'both' | 'replay' | 'publish';
  checkout: string;
  pullRequest?: number;
  fix?: string;
  base?: string;
  tests: TestRequest[];
  shard?: Shard;
  resultFolder: string;
  comment: boolean;
  commentAuthor?: string;
  badgeBranch: string;
  surveyFixes: number;
  /** Overrides for the repository's configuration file. */
  config: Config;
}

export function readInputs(event: string): Inputs {
  const workspace = process.env.GITHUB_WORKSPACE ?? '.';
  const shardText = text('shard');
  const shard = shardText === undefined ? undefined : parseShard(shardText);
  const usualMode = event === 'workflow_run' ? 'publish' : shard ? 'replay' : 'both';
  const inputs: Inputs = {
    token: text('github-token') ?? reject('github-token', 'must not be empty'),
    task:
      choice('task', ['find', 'survey', 'doctor']) ??
      (['schedule', 'push'].includes(event) ? 'survey' : 'find'),
    mode: choice('mode', ['both', 'replay', 'publish']) ?? usualMode,
    checkout: resolve(workspace, text('path') ?? '.'),
    pullRequest: wholeNumber('pull-request'),
    fix: text('fix'),
    base: text('base'),
    tests: core.getMultilineInput('tests').filter(Boolean).map(parseTestRequest),
    shard,
    resultFolder: resolve(
      workspace,
      text('result-folder') ?? join(process.env.RUNNER_TEMP ?? tmpdir(), 'firstfail'),
    ),
    comment: flag('comment') ?? true,
    commentAuthor: text('comment-author'),
    badgeBranch: text('badge-branch') ?? 'firstfail-badge',
    surveyFixes: wholeNumber('survey-fixes') ?? SURVEY_DEFAULTS.count,
    config: readSettings(),
  };
  if (inputs.pullRequest && inputs.fix) reject('fix', 'cannot be given with `pull-request`');
  if (shard && inputs.mode !== 'replay')
    reject('shard', 'needs `mode: replay`, with `mode: publish` in a later job');
  return inputs;
}

export function parseTestRequest(request: string): TestRequest {
  const [file = '', ...name] = request.split('::');
  return name.length > 0 ? { file, name: name.join('::') } : { file };
}

function parseShard(given: string): Shard {
  const [, index, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(given) ?? reject('shard', 'must be like 2/4');
  const shard = { index: Number(index), count: Number(count) };
  checkShard(shard);
  return shard;
}

/** The settings whose type does not say how to read them. A glob, or a variable's value, can hold a comma. */
const SETTING_READERS: Partial<Record<keyof Config, (name: string) => unknown>> = {
  labels: (name) => list(name, /[\n,]/),
  env: (name) => list(name, /\n|(?<!=.*),/),
  'production-files': (name) => list(name, /\n/),
  'test-files': (name) => list(name, /\n/),
  toolchains: (name) => list(name, /\n/),
  seed: (name) => (text(name) === '0' ? 0 : wholeNumber(name)),
};
const TYPE_READERS: Record<string, (name: string) => unknown> = { number: wholeNumber, boolean: flag };

function readSettings(): Config {
  const settings = configSchema.keyof().options.map((key) => {
    const read = SETTING_READERS[key] ?? TYPE_READERS[typeOfSetting(key) ?? ''] ?? text;
    return [key, read(key)];
  });
  return checkConfig(Object.fromEntries(settings), "the Action's inputs");
}

function text(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

function list(name: string, separator: RegExp): string[] | undefined {
  return text(name)
    ?.split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

function choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const given = text(name)?.toLowerCase();
  if (given === undefined) return undefined;
  return choices.find((one) => one === given) ?? reject(name, `must be one of: ${choices.join(', ')}`);
}

function flag(name: string): boolean | undefined {
  const given = choice(name, ['true', 'false']);
  return given && given === 'true';
}

function wholeNumber(name: string): number | undefined {
  const given = text(name)?.replace(/^#/, '');
  if (given === undefined) return undefined;
  return /^[1-9]\d{0,9}$/.test(given) ? Number(given) : reject(name, 'must be a whole number above 0');
}

function reject(name: string, rule: string): never {
  throw new UsageError(`The input \`${name}\` ${rule}.`, 'Correct or remove it.');
}
