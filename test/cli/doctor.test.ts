import { expect, test } from '@jest/globals';
import { diagnosisSchema } from '../../src/model/diagnosis.js';
import { linearHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';
import { firstfail } from './run-cli.js';

const doctor = (repository: TestRepository, ...flags: string[]) =>
  firstfail(['doctor', '--repo', repository.path, ...flags]);

test('is ready when a test runs at HEAD and in older commits, even one that it fails in', async () => {
  const { repository, commits, fix } = linearHistory('PPFF');
  const { stdout, exitCode } = await doctor(repository, '--json');
  expect(exitCode).toBe(0);
  expect(diagnosisSchema.parse(JSON.parse(stdout))).toMatchObject({
    ready: true,
    detected: expect.arrayContaining([{ what: 'Runner', value: 'node:test', source: 'package.json' }]),
    test: { file: 'test/add.test.js', name: 'adds' },
    runs: [
      { commit: fix, outcome: 'pass' },
      { commit: commits[2], outcome: 'fail', works: true },
      { commit: commits[0], outcome: 'pass' },
    ],
  });
});

test("gives the cause, and the project's own command as the lines that cure it", async () => {
  const { repository } = linearHistory('P');
  const steps = '      - run: cp perf-ci.js out\n      - run: npm ci --ignore-scripts\n';
  const workflow = `on: pull_request\njobs:\n  test:\n    steps:\n${steps}`;
  repository.commit('Add CI', { '.github/workflows/ci.yml': workflow });
  const { stdout, exitCode } = await doctor(repository, '--install', 'echo "error: no registry"; false');
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/not ready\nAt HEAD it stops at the install stage: .*no registry/);
  expect(stdout).toMatch(/\n {2}install: npm ci --ignore-scripts$/);
});

test('is not ready when no older commit builds, or when there is no test', async () => {
  const old = await doctor(linearHistory('UU').repository);
  expect([old.exitCode, old.stdout]).toEqual([1, expect.stringContaining('The test runs at HEAD, but at')]);
  const bare = new TestRepository();
  bare.commit('Start', { 'main.zig': '' });
  const none = await doctor(bare);
  expect([none.exitCode, none.stdout]).toEqual([1, expect.stringContaining('No test file')]);
});

test('says so when its time runs out, and suggests no other command', async () => {
  const flags = ['--install', 'sleep 60', '--time-limit', '2s', '--json'];
  const { stdout, exitCode } = await doctor(linearHistory('PP').repository, ...flags);
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ cause: expect.stringMatching(/^The time ran out/), config: [] });
});

test('tries another test file before it builds the project for one that cannot run', async () => {
  const { repository } = linearHistory('PP');
  repository.commit('Add a test that needs a browser', {
    'package.json': JSON.stringify({ name: 'sample', scripts: { build: 'node -v', test: 'node --test' } }),
    'test/page.test.js': "require('node:test');\ndocument.write();\n",
  });
  const { stdout, stderr } = await doctor(repository, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ ready: true, test: { file: 'test/add.test.js' } });
  expect(stderr.match(/untestable/g)).toHaveLength(1);
});
