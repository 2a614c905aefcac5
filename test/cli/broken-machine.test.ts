import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { testWith } from '../support/needs.js';
import { temporaryFolder } from '../support/repository.js';
import { SHELL, shellHistory } from '../support/shell-history.js';
import { CLI, firstfail } from './run-cli.js';

async function until(isDone: () => boolean) {
  while (!isDone()) await sleep(50);
}

testWith('unshare')('a full disk ends a batch with exit 1 and its name, and nothing is kept', async () => {
  const { repository } = shellHistory(
    'PF',
    'head -c 9000000 /dev/zero > "$TMPDIR/large" 2>/dev/null || exit 3',
  );
  const [small, work] = [temporaryFolder(), temporaryFolder()];
  symlinkSync(join(repository.path, '..'), join(work, 'owner'));
  writeFileSync(
    join(work, 'cases.csv'),
    `repo,fix\nowner/${repository.path.split('/').at(-1)},${repository.git('rev-parse', 'HEAD')}\n`,
  );
  const batch = [
    CLI,
    'batch',
    join(work, 'cases.csv'),
    '--clones',
    work,
    '--out',
    join(work, 'out'),
    '--test-command',
    SHELL.test,
  ];
  for (const size of ['4m', '16k']) {
    // The mount is seen only inside this namespace.
    const mounted = `mount -t tmpfs -o size=${size} none "$TMPDIR" && exec "$@"`;
    const args = ['--mount', '--map-root-user', 'sh', '-c', mounted, 'sh', process.execPath, ...batch];
    const { exitCode, stderr } = await execa('unshare', args, { env: { TMPDIR: small }, reject: false });
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/error: The disk is full\.[^\n]*$/)]);
    expect(
      readdirSync(join(work, 'out'), { recursive: true }).filter((name) => `${name}`.endsWith('.json')),
    ).toEqual([]);
  }
});

async function expectEndAfterSigkill(launcher) {
  const [temporary, marks] = [temporaryFolder(), temporaryFolder()];
  const idFile = join(marks, 'id');
  const { repository } = shellHistory(
    'PF',
    `[ -e ${idFile} ] || ${launcher} sh -c 'echo $$ > ${idFile}.new; mv ${idFile}.new ${idFile}; sleep 280'`,
  );
  const find = () =>
    firstfail(['find', '--repo', repository.path, '--test-command', SHELL.test], {
      env: { TMPDIR: temporary },
    });
  const killed = find();
  await until(() => existsSync(idFile));
  killed.kill('SIGKILL');
  await killed;
  const state = () =>
    execa('ps', ['-o', 'stat=', '-p', readFileSync(idFile, 'utf8').trim()], { reject: false });
  for (let tries = 0; tries < 1000 && /^[RS]/.test((await state()).stdout); tries++) await sleep(50);
  expect((await state()).stdout).not.toMatch(/^[RS]/);
  expect(readdirSync(temporary)).not.toEqual([]);
  expect((await find()).exitCode).toBe(0);
  expect(readdirSync(temporary)).toEqual([]);
}

test('after SIGKILL a hanging test ends, and the next run removes the folders', () =>
  expectEndAfterSigkill(''));

testWith('setsid')('after SIGKILL a process that left its group ends too', () =>
  expectEndAfterSigkill('setsid'),
);
