import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { resultSchema } from '../../src/model/result.js';
import { FIX, linearHistory, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';
import { firstfail, firstfailJson } from './run-cli.js';

test('--json prints the result alone, and progress goes to standard error', async () => {
  const { repository, commits } = linearHistory('PFF');
  const run = await firstfail(['find', '--json', '--test', 'test/add.test.js::adds'], {
    cwd: repository.path,
  });
  expect(run.exitCode).toBe(0);
  expect(resultSchema.parse(JSON.parse(run.stdout)).findings).toMatchObject([
    { verdict: 'culprit', commits: [commits[1]] },
  ]);
  expect(run.stderr).toMatch(new RegExp(`${commits[0]!.slice(0, 8)} pass +Change 0`));
});

test('the readable result names the culprit, and repository text stays text', async () => {
  const { repository } = unfixedHistory('P');
  const culprit = repository.commit('\u001b[2J##[error]Subtract', { 'src/add.js': SOURCES.F });
  const noisy = nodeTest("assert.ok(lib.add(2, 3) === 5, 'wrong\\n::error::sum\\u001b]0;title\\u0007');");
  repository.commit('Fix add', { ...FIX, 'test/add.test.js': noisy });
  const { stdout, stderr } = await firstfail(['find', '--repo', repository.path]);
  expect(stdout).toContain(`culprit: The bug was introduced by ${culprit.slice(0, 8)}.`);
  expect(stdout).toContain('## [error]Subtract');
  expect(stdout).toContain('error::sum');
  expect(stdout + stderr).not.toContain('\u001b');
  expect(`${stdout}\n${stderr}`).not.toMatch(/^\s*::|##\[/m);
});

test('a change with no test says what to do', async () => {
  const { repository } = unfixedHistory('PF');
  const { stdout, exitCode } = await firstfail(['find', '--repo', repository.path]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/No test changed.*\n.*--test/);
});

test('setting flags reach the hunt', async () => {
  const { repository, commits } = linearHistory('PF');
  const command = ['--test-command', 'grep -q "a + b" src/add.js', '--report', 'exit-code', '--jobs', '1'];
  const { findings } = await firstfailJson('find', '--repo', repository.path, ...command);
  expect(findings).toMatchObject([{ verdict: 'culprit', commits: [commits[1]], exitCodeOnly: true }]);
});

test.each(['SIGINT', 'SIGTERM'] as const)(
  '%s prints the best answer so far and cleans up',
  async (signal) => {
    const { repository, commits } = unfixedHistory('PF');
    const marker = join(temporaryFolder(), 'started');
    const hangsInTheRoot = `if (require('../src/other.js').revision === 0) {
    require('node:fs').writeFileSync(${JSON.stringify(marker)}, '');
    await new Promise((resolve) => setTimeout(resolve, 600_000));
  }
  assert.strictEqual(lib.add(2, 3), 5);`;
    repository.commit('Fix add', { ...FIX, 'test/add.test.js': nodeTest(hangsInTheRoot) });
    const scratch = temporaryFolder();
    const args = ['find', '--repo', repository.path, '--json', '--jobs', '1'];
    const running = firstfail(args, { env: { TMPDIR: scratch } });
    while (!existsSync(marker) && running.exitCode === null) await sleep(50);
    running.kill(signal);
    const { stdout, exitCode } = await running;
    expect(exitCode).toBe(0);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { verdict: 'at-least-since', commits: [commits[1]], complete: false },
    ]);
    expect(readdirSync(scratch).filter((name) => name.startsWith('firstfail'))).toEqual([]);
    expect(repository.git('status', '--porcelain')).toBe('');
  },
);

test.each([
  [['--fix', 'nowhere'], /nowhere/],
  [['--repo', '/no/such/folder'], /no\/such\/folder/],
  [['--time-limit', '20'], /`time-limit` in the command line must be a duration/],
  [['--jobs', 'many'], /whole number/],
  [['--shard', '5/4'], /no shard 5\/4/],
  [['--test', '::adds'], /FILE::NAME/],
  [['--exhaustiv'], /Did you mean --exhaustive/],
])('find %j exits 2 with the cause and no stack trace', async (args, cause) => {
  const { repository } = linearHistory('F');
  const { stdout, stderr, exitCode } = await firstfail(['find', ...args], { cwd: repository.path });
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(['find', 'demo', 'init', 'survey', 'batch', 'merge'])('%s --help has examples', async (command) => {
  const { stdout, exitCode } = await firstfail([command, '--help']);
  expect(exitCode).toBe(0);
  expect(stdout).toContain(`Examples:\n  firstfail ${command}`);
});
