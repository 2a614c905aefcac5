import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryFolder } from '../support/repository.js';
import { firstfail, firstfailJson } from './run-cli.js';

test('the demo finds a bug inside a merge, beyond commits that do not build', async () => {
  const result = await firstfailJson('demo', '--exhaustive', '--out', join(temporaryFolder(), 'cart'));
  const [finding] = result.findings;
  expect(finding.verdict).toBe('culprit');
  expect(result.commitInfo[finding.commits[0]].subject).toBe('Convert prices with integer arithmetic');
  expect(result.commitInfo[finding.mergedBy].subject).toBe("Merge branch 'speed'");
  expect(result.transplantability).toMatchObject({ ancestors: 14, sourceCompilability: 11 / 14 });
});

test('the demo leaves a folder that holds files alone', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  const { exitCode, stderr } = await firstfail(['demo', '--out', folder]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('is not empty');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
