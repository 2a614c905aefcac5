import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';
import { CLI, firstfail } from './run-cli.js';

const WORKFLOW = '.github/workflows/firstfail.yml';

function project(files: Files = { 'package.json': '{}' }) {
  const repository = new TestRepository();
  repository.commit('Start', files);
  return {
    repository,
    init: (...args: string[]) =>
      firstfail(['init', '--action', 'acme/firstfail@v1', ...args], { cwd: repository.path }),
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
  [
    {
      'pom.xml': '',
      '.github/workflows/ci.yml': `on: push
jobs:
  test:
    strategy: { matrix: { java: [8, 21, 11, 26-ea] } }
    steps:
      - { uses: actions/setup-java@v3, with: { distribution: zulu, java-version: '\${{ matrix.java }}', cache: maven } }
      - run: mvn verify
`,
    },
    [{ with: { distribution: 'zulu', 'java-version': '21' } }],
  ],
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

test("on Enterprise Server the fork-safe pair fetches the other run's artifact without download-artifact", async () => {
  const { init, read } = project();
  await init('--workflows', 'fork-safe', '--enterprise-server', '--fix-titles');
  const steps = (job: string) => parse(read(`.github/workflows/firstfail-${job}.yml`)).jobs[job].steps;
  expect(steps('replay').at(-1)).toMatchObject({
    uses: 'actions/upload-artifact@v3',
    with: { name: 'firstfail-result' },
  });
  expect(steps('publish')).toMatchObject([
    { run: expect.stringMatching(/^gh run download "\$RUN" .*--name firstfail-result/) },
    { with: { mode: 'publish', 'fix-titles': true } },
  ]);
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

/** A copy of the built command, in a folder that is no clone. */
function installedCopy(manifest: object) {
  const folder = temporaryFolder();
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', ...manifest }));
  return join(folder, 'dist/cli.js');
}

test('names the Action that the command came from, and asks when nothing tells', async () => {
  const { repository, read } = project();
  const init = (cli: string) =>
    execa(process.execPath, [cli, 'init', '--workflows', 'one-job'], { cwd: repository.path, reject: false });
  expect(await init(installedCopy({}))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--action'),
  });
  const { stdout } = await init(
    installedCopy({ repository: { url: 'git+https://example.com/acme/fork.git#v2.0.1' } }),
  );
  expect(stdout).toContain('firstfail doctor');
  expect(read(WORKFLOW)).toContain('uses: acme/fork@v2.0.1');
});

testWith('script')('in a terminal it asks, with only the pull request workflows ticked', async () => {
  const { repository } = project();
  const command = `${process.execPath} ${CLI} init --action acme/firstfail@v1`;
  const terminal = execa('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    cwd: repository.path,
  });
  terminal.stdout.on('data', (text) => `${text}`.includes('Which workflows') && terminal.stdin.write('\r'));
  await terminal;
  expect(readdirSync(join(repository.path, '.github/workflows'))).toEqual([
    'firstfail-publish.yml',
    'firstfail-replay.yml',
  ]);
});
