import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { score, scoreRow } from '../../bench/score.mjs';
import { linearHistory } from '../support/history.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

test.each([
  ['culprit', 'culprit', 'a', 'exact'],
  ['culprit', 'culprit', 'b', 'wrong'],
  ['culprit', 'culprit', 'a b', 'wrong'],
  ['culprit', 'born-with-feature', 'a', 'wrong'],
  ['culprit', 'candidates', 'b a', 'included'],
  ['culprit', 'candidates', 'b c', 'wrong'],
  ['culprit', 'at-least-since', 'a', 'open'],
  ['born-with-feature', 'born-with-feature', 'a', 'exact'],
  ['born-with-feature', 'culprit', 'a', 'wrong'],
  ['unproven', 'culprit', 'a', 'wrong'],
  ['unproven', 'at-least-since', 'a', 'exact'],
  ['unproven', 'at-least-since', 'b', 'open'],
])('with the label %s at a, %s of %s is %s', (expected, verdict, commits, result) => {
  expect(score({ expected, commit: 'a' }, { verdict, commits: commits.split(' ') })).toBe(result);
});

test.each([
  ['test/a.js', 'adds', 'test/a.js', 'sums > adds', 'exact'],
  ['test/a.js', 'adds', 'test/a.js', 'sums > adds > negative numbers', 'exact'],
  ['test/specs/alt_text.md', 'alt_text', 'test/driver.js', 'New > alt_text should pass', 'exact'],
  ['test/specs/alt.md', 'alt', 'test/driver.js', 'New > alt_text should pass', 'open'],
  ['test/a.js', 'adds', 'test/a.js', 'sums > never adds', 'open'],
])('the row %s::%s against the test %s::%s is %s', (test_file, test_name, file, name, result) => {
  const findings = [
    { tests: [{ file: 'test/b.js', name: 'subtracts' }], verdict: 'culprit', commits: ['b'] },
    { tests: [{ file, name }], verdict: 'culprit', commits: ['a'] },
  ];
  const row = { test_file, test_name, expected: 'culprit', commit: 'a' };
  expect(scoreRow(row, findings, { testsGiven: false }).score).toBe(result);
});

test('runs a batch without the test columns, and scores it again later', async () => {
  const [clones, out] = [temporaryFolder(), temporaryFolder()];
  const { commits, fix } = linearHistory('PF', new TestRepository(join(clones, 'acme/sums')));
  const table = join(clones, 'cases.csv');
  const rows = [
    'repo,fix,test_file,test_name,expected,commit',
    `acme/sums,${fix},test/add.test.js,adds,culprit,${commits[1]}`,
    `acme/sums,${fix},test/add.test.js,adds,culprit,${commits[0]}`,
    `acme/sums,${fix},test/add.test.js,another test,culprit,${commits[1]}`,
  ];
  writeFileSync(table, rows.join('\n'));
  const accuracy = (...more: string[]) =>
    execa(process.execPath, ['bench/accuracy.mjs', table, '--out', out, '--without-tests', ...more]);
  const { stdout } = await accuracy('--clones', clones, '--', '--jobs', '1');
  expect(stdout).toContain('| total | 3 | 1 | 0 | 1 | 1 |');
  expect(readFileSync(join(out, 'batch-input.csv'), 'utf8')).toMatch(/^repo,fix\n/);
  expect((await accuracy('--score-only')).stdout).toBe(stdout);
});
