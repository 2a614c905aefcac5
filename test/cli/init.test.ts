import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { type Files, TestRepository } from '../support/repository.js';
import { firstfail } from './run-cli.js';

const WORKFLOW = '.github/workflows/firstfail.yml';

function project(files: Files = { 'package.json': '{}' }) {
  const repository = new TestRepository();
  repository.commit('Start', files);
  return {
    repository,
    init: (...args: string[]) => firstfail(['init', ...args], { cwd: repository.path }),
    read: (path: string) => readFileSync(join(repository.path, path), 'utf8'),
  };
}

test.each<[Files, object[]]>([
  [{ 'package.json': '{}', '.nvmrc': '22' }, [{ with: { 'node-version-file': '.nvmrc' } }]],
  [
    { 'package.json': '{"packageManager":"pnpm@9.0.0"}' },
    [{ uses: expect.stringContaining('setup-node') }, { run: expect.stringContaining('corepack enable') }],
  ],
  [{ 'pyproject.toml': '' }, [{ uses: expect.stringContaining('setup-python') }]],
  [{ 'go.mod': '' }, [{ with: { 'go-version-file': 'go.mod' } }]],
  [{ 'README.md': '' }, []],
])('puts the toolchain of %j between the checkout and firstfail', async (files, steps) => {
  const { init, read } = project(files);
  await init('--workflows', 'one-job');
  expect(parse(read(WORKFLOW)).jobs.find.steps.slice(1, -1)).toMatchObject(steps);
});

test('by default it writes the fork-safe set, for the default branch', async () => {
  const { init, read, repository } = project();
  repository.git('branch', '-m', 'trunk');
  expect((await init()).exitCode).toBe(0);
  expect(readdirSync(join(repository.path, '.github/workflows'))).toContain('firstfail-publish.yml');
  expect(parse(read('.github/workflows/firstfail-survey.yml')).on.push.branches).toEqual(['trunk']);
  expect((await init()).stdout).not.toMatch(/Wrote|Kept/);
});

test('overwrites only when told to', async () => {
  const { init, read } = project({ [WORKFLOW]: '# mine\n' });
  expect((await init('--workflows', 'one-job')).stdout).toContain('--force');
  await init('--workflows', 'one-job', '--force', '--dry-run');
  expect(read(WORKFLOW)).toBe('# mine\n');
  await init('--workflows', 'one-job', '--force');
  expect(read(WORKFLOW)).toContain('pull_request');
});

test('refuses to add a second workflow that answers pull requests', async () => {
  const { init, repository } = project({ [WORKFLOW]: '# mine\n' });
  const { exitCode, stderr } = await init();
  expect(exitCode).toBe(2);
  expect(stderr).toContain(`Remove ${WORKFLOW}`);
  expect(repository.git('status', '--porcelain')).toBe('');
});
