import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { execa } from 'execa';
import { linearHistory } from '../support/history.js';
import { firstfailJson } from './run-cli.js';

function errorsIn(name: string, value: unknown) {
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8')),
  );
  validate(value);
  return validate.errors ?? [];
}

test('the published schemas match the definitions', async () => {
  const { stderr, exitCode } = await execa(process.execPath, ['scripts/schemas.mjs', '--check'], {
    reject: false,
  });
  expect([stderr, exitCode]).toEqual(['', 0]);
});

test('the config schema takes good settings and catches bad ones', () => {
  expect(errorsIn('config', { labels: ['bug'], 'time-limit': '1h30m', jobs: 2 })).toEqual([]);
  expect(errorsIn('config', { lables: 'bug' })).toMatchObject([{ keyword: 'additionalProperties' }]);
  expect(errorsIn('config', { 'time-limit': '20' })).toMatchObject([{ keyword: 'pattern' }]);
});

test('real output fits the result and survey schemas', async () => {
  const { path } = linearHistory('PF').repository;
  const [result, survey] = await Promise.all([
    firstfailJson('find', '--repo', path, '--exhaustive'),
    firstfailJson('survey', '--repo', path, '--sample', '1'),
  ]);
  expect(errorsIn('result', result)).toEqual([]);
  expect(errorsIn('survey', survey)).toEqual([]);
  expect(errorsIn('result', survey)).not.toEqual([]);
});
