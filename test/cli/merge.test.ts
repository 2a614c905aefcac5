import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { linearHistory } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';
import { firstfail, firstfailJson, withoutTimings } from './run-cli.js';

const { repository, commits } = linearHistory('UPPFF');
const find = (...more: string[]) =>
  firstfailJson('find', '--repo', repository.path, '--jobs', '1', '--strength', '--mutants', '1', ...more);
const folder = temporaryFolder();
const files = [1, 2, 3, 4].map((index) => join(folder, `${index}.json`));
let shards: any[];

beforeAll(async () => {
  shards = await Promise.all(files.map((_, index) => find('--shard', `${index + 1}/4`)));
  for (const [index, file] of files.entries()) writeFileSync(file, JSON.stringify(shards[index]));
});

test('four shards merged equal one unsharded run', async () => {
  const whole = await find('--exhaustive');
  expect(whole.findings).toMatchObject([
    { verdict: 'culprit', commits: [commits[3]], strength: { killed: 1 } },
  ]);
  expect(whole.transplantability).toMatchObject({ replayed: 5, commits: 4, testRunnability: 0.8 });
  expect(withoutTimings(await firstfailJson('merge', ...files.toReversed()))).toEqual(withoutTimings(whole));
});

test('missing shards are named', async () => {
  const { exitCode, stderr } = await firstfail(['merge', files[0]!, files[2]!]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('Shards 2/4, 4/4 are missing.');
});

test.each<[string, (shard: any) => unknown]>([
  ['differ in the base', (shard) => ({ ...shard, base: commits[0] })],
  ['differ in the tests', (shard) => ({ ...shard, findings: [] })],
  ['differ in the number of shards', (shard) => ({ ...shard, shard: { index: 4, count: 5 } })],
  ['are both shard 1/4', (shard) => ({ ...shard, shard: { index: 1, count: 4 } })],
  ['is not a shard', (shard) => ({ ...shard, shard: undefined })],
  ['is damaged at `probes`', (shard) => ({ ...shard, probes: 3 })],
  ['is a survey', () => ({ planned: [] })],
  ['is not JSON', () => undefined],
])('refuses with "%s"', async (cause, alter) => {
  const altered = join(temporaryFolder(), 'altered.json');
  writeFileSync(altered, JSON.stringify(alter(shards[3])) ?? '');
  const { exitCode, stderr } = await firstfail(['merge', ...files.slice(0, 3), altered]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(cause);
});
