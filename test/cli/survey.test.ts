import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { readsAsBugFix } from '../../src/git/bug-fixes.js';
import { surveySchema } from '../../src/model/survey.js';
import { linearHistory, nodeTest } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';
import { firstfail, firstfailJson, withoutTimings } from './run-cli.js';

const { repository, fix } = linearHistory('UUPF');
repository.commit('Fix the README', { 'README.md': 'Adds.\n' });
const noBug = repository.commit('Fix nothing much', {
  'src/other.js': '',
  'test/zero.test.js': nodeTest('assert.strictEqual(lib.add(0, 0), 0);', 'adds zeros'),
});
const survey = ['survey', '--repo', repository.path];
const cwd = temporaryFolder();
const readBadge = (name: string) => readFileSync(join(cwd, 'badge', name), 'utf8');
let printed: string;

beforeAll(async () => {
  printed = (await firstfail([...survey, '--exhaustive', '--out', 'badge'], { cwd })).stdout;
});

test('finds fixes by message, and measures those whose test shows a bug', () => {
  const { fixes, overall } = surveySchema.parse(JSON.parse(readBadge('survey.json')));
  expect(fixes).toMatchObject([
    { fix: noBug, tests: [], skipped: expect.stringContaining('not-reproduced') },
    { fix, tests: [{ name: 'adds', metrics: { ancestors: 4, replayed: 4 }, obstacles: [{ ancestors: 2 }] }] },
  ]);
  expect(overall).toMatchObject({ fixes: 1, mean: { commits: 2, days: 2, testRunnability: 0.5 } });
  expect(overall?.intervals).toBeUndefined();
  expect(printed).toMatch(/Stopped at \S+ in 2 ancestors/);
});

test('writes the badge and prints the Markdown for it', () => {
  const message = '50% of commits, 2 days';
  expect(JSON.parse(readBadge('endpoint.json'))).toEqual({
    schemaVersion: 1,
    label: 'transplantability',
    message,
    color: 'green',
  });
  expect(readBadge('badge.svg')).toContain(`>${message}</text>`);
  expect(printed).toContain('[![transplantability](badge/badge.svg)](badge/survey.json)');
});

test('a sample states an interval that holds the exact figure', async () => {
  const { fixes, overall } = await firstfailJson(...survey, '--fix', fix, '--sample', '2');
  const { low, high } = overall.intervals.testRunnability;
  expect(fixes[0].tests[0].metrics.replayed).toBe(2);
  expect(low <= 0.5 && high >= 0.5 && low < high).toBe(true);
});

test('four shards merged equal one unsharded survey, and no shard makes a badge', async () => {
  const parts = temporaryFolder();
  const runShard = (index: number) =>
    firstfail([...survey, '--exhaustive', '--shard', `${index}/4`, '--out', join(parts, `${index}`)]);
  await Promise.all([1, 2, 3, 4].map(runShard));
  expect(readdirSync(join(parts, '1'))).toEqual(['survey.json']);
  const whole = JSON.parse(readBadge('survey.json'));
  expect(withoutTimings(await firstfailJson('merge', parts))).toEqual(withoutTimings(whole));
});

test('a spent budget skips fixes and says why', async () => {
  const { fixes, overall } = await firstfailJson(...survey, '--time-limit', '1ms');
  expect(fixes.map((entry: any) => entry.skipped)).toEqual(
    Array(2).fill('The survey ended before this fix.'),
  );
  expect(overall).toBeUndefined();
});

test('a shallow clone is refused with the cure', async () => {
  const shallow = temporaryFolder();
  repository.git('clone', '-q', '--depth=1', `file://${repository.path}`, shallow);
  const { exitCode, stderr } = await firstfail(['survey', '--repo', shallow]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('git fetch --unshallow');
});

test.each([
  ['fix(parser): keep empty keys', '', true],
  ['[Fix] `parse`: keep empty keys', '', true],
  ['Keep empty keys', 'Fixes #12', true],
  ['Add a prefix option and fixtures', '', false],
  ['feat: add a bug tracker link', 'Fixes #12', false],
  ['[Tests] fix a flaky case', '', false],
  ['Update tools, and fix or suppress lint issues', '', false],
  ['Fix parsing of comments', '', true],
  ['Prevent a loop on empty input', '', true],
  ['Fix some typos (#3)', '', false],
])('%s reads as a bug fix or not', (subject, body, expected) => {
  expect(readsAsBugFix(subject, body)).toBe(expected);
});

test('report renders the survey from its folder', async () => {
  await firstfail(['report', 'badge'], { cwd });
  const page = readFileSync(join(cwd, 'firstfail-report.html'), 'utf8');
  expect(page).toContain(fix.slice(0, 8));
  expect(page).toMatch(/Test runnability<\/td><td>50%/);
});
