import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { linearHistory } from '../support/history.js';
import { testIf } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

test('races firstfail and git bisect, and goes on where it stopped', async () => {
  const [clones, out] = [temporaryFolder(), temporaryFolder()];
  const { repository, commits, fix } = linearHistory(
    'PPPFFFF',
    new TestRepository(join(clones, 'acme/sums')),
  );
  for (const position of [1, 4, 5]) repository.git('tag', `v${position}`, commits[position]!);
  const table = join(clones, 'cases.csv');
  const row = `acme/sums,${fix},test/add.test.js,adds,node:test,culprit,${commits[3]}`;
  writeFileSync(table, `repo,fix,test_file,test_name,runner,expected,commit\n${row}\n`);
  const speed = (...more: string[]) =>
    execa(process.execPath, ['bench/speed.mjs', table, '--clones', clones, '--out', out, ...more]);

  await speed('--only', 'bisect');
  const { stdout, stderr } = await speed();

  expect(stderr).not.toContain('bisect:');
  // Tags 5, 4 and 1, and then commits 2 and 3.
  expect(stdout).toContain('| all | bisect | 1 | 1 | 0 | 0 | 0 | 5.0 |');
  for (const name of ['firstfail', 'second push', 'rebased', 'bisect-from-tag'])
    expect(stdout).toContain(`| all | ${name} | 1 | 1 | 0 | 0 | 0 |`);
  expect(stdout).toMatch(/\| javascript( \| \d+\.\d\d \(1 rows\)){4} \|/);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('races two builds on fixes that have no label', async () => {
  const [clones, out] = [temporaryFolder(), temporaryFolder()];
  const { fix } = linearHistory('PPFF', new TestRepository(join(clones, 'acme/sums')));
  const table = join(clones, 'fixes.csv');
  writeFileSync(table, `repo,fix\nacme/sums,${fix}\n`);
  const flags = ['--clones', clones, '--out', out, '--other', 'dist'];
  const { stdout } = await execa(process.execPath, ['bench/releases.mjs', table, ...flags]);
  expect(stdout).toMatch(/acme\/sums \| \w{8}( \| culprit, \d commits, \d+ s){2}/);
  expect(stdout).toContain('Both reproduce 1 of 1 bugs.');
});

testIf(process.platform === 'linux', 'Linux')('finds the culprit of a generated history', async () => {
  const { stdout } = await execa(process.execPath, ['bench/scale.mjs', '200']);
  expect(stdout).toContain('| 200 | exact |');
  expect(stdout).toMatch(/unlabelled pull request in \d/);
});
