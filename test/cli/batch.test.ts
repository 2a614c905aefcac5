import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { FIX, nodeTest, unfixedHistory } from '../support/history.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { firstfail, withoutTimings } from './run-cli.js';

const clones = temporaryFolder();
const { repository, commits } = unfixedHistory('PF', new TestRepository(join(clones, 'acme/sums')));
const fix = repository.commit('Fix add', {
  ...FIX,
  'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 3), 5);', '=2+3'),
});
const cases = join(temporaryFolder(), 'cases.csv');
const out = temporaryFolder();

const runBatch = (folder: string, ...more: string[]) =>
  firstfail(['batch', cases, '--clones', clones, '--out', folder, ...more]);
const resultsIn = (folder: string): any[] =>
  parse(readFileSync(join(folder, 'results.csv')), { columns: true });

beforeAll(async () => {
  const rows = [
    'repo,fix,test_file,test_name,notes',
    `acme/absent,${fix},,,`,
    `../sums,${fix},,,`,
    'acme/sums,1.23E+07,,,',
    'acme/sums,nowhere,,,',
    `acme/sums,${commits[1]},,,no test`,
    `https://example.com/acme/sums.git,${fix},,,the good one`,
  ];
  writeFileSync(cases, rows.join('\n'));
  expect((await runBatch(out)).exitCode).toBe(0);
});

test('bad rows get an error and do not stop the rest', () => {
  expect(resultsIn(out)).toMatchObject([
    { case: '1', verdict: 'error', message: expect.stringContaining('no clone') },
    { case: '2', verdict: 'error', message: expect.stringContaining('owner/name') },
    { case: '3', verdict: 'error', message: expect.stringContaining('spreadsheet') },
    { case: '4', verdict: 'error', message: expect.stringContaining('nowhere') },
    { case: '5', verdict: 'no-tests' },
    { case: '6', fix, verdict: 'culprit', commits: commits[1], complete: 'true' },
  ]);
});

test("a formula is defused in the table and kept in the case's result", () => {
  const row = resultsIn(out).at(-1);
  const result = JSON.parse(readFileSync(join(out, row.result), 'utf8'));
  expect(row.test_name).toBe("'=2+3");
  expect(result.findings[0].tests[0].name).toBe('=2+3');
  expect(Number(row.probes)).toBe(result.probes.length);
});

test('a second run reuses the results, and hunts a damaged one again', async () => {
  const before = resultsIn(out);
  writeFileSync(join(out, before[4].result), '{"schemaVer');
  const { stderr } = await runBatch(out);
  expect(stderr.match(/=> \S+(?=.*earlier run)/g)).toEqual(['=> culprit']);
  expect(resultsIn(out).at(-1)).toEqual(before.at(-1));
  expect(resultsIn(out)[4].verdict).toBe('no-tests');
});

test('four shards merged equal one unsharded batch', async () => {
  const [parts, merged] = [temporaryFolder(), temporaryFolder()];
  await Promise.all([1, 2, 3, 4].map((index) => runBatch(join(parts, `${index}`), '--shard', `${index}/4`)));
  expect((await firstfail(['merge', parts, '--out', merged])).exitCode).toBe(0);
  expect(withoutTimings(resultsIn(merged))).toEqual(withoutTimings(resultsIn(out)));
  expect(readdirSync(join(merged, 'results'))).toEqual(readdirSync(join(out, 'results')));
});

test('an interrupted batch exits 1, keeps no half answer, and goes on later', async () => {
  const folder = temporaryFolder();
  const running = runBatch(folder);
  running.stderr.on('data', (text) => String(text).includes('Case 6') && running.kill('SIGINT'));
  expect((await running).exitCode).toBe(1);
  expect(resultsIn(folder).map((row) => row.case)).toEqual(['1', '2', '3', '4', '5']);
  await runBatch(folder);
  expect(withoutTimings(resultsIn(folder))).toEqual(withoutTimings(resultsIn(out)));
});

test('the table of cases is never overwritten by the results', async () => {
  const table = join(out, 'results.csv');
  const before = readFileSync(table, 'utf8');
  const { exitCode } = await firstfail(['batch', table, '--clones', clones, '--out', out]);
  expect([exitCode, readFileSync(table, 'utf8')]).toEqual([2, before]);
});
