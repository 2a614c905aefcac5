import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { chatServer, mutants, saying } from '../support/chat-server.js';
import { bugFixPullRequest, runAction } from '../support/github-action.js';
import { failure } from '../support/github-routes.js';
import { TOKEN } from '../support/github-server.js';
import { FIX, nodeTest } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';

const testOf = (body: string, title?: string) => ({ ...FIX, 'test/add.test.js': nodeTest(body, title) });

test('a labelled pull request gets one comment from a shallow merge ref, through 403, 429 and 502', async () => {
  const { github, opened, culprit, base, head, checkout } = await bugFixPullRequest();
  github.addPullRequest({ head: culprit, base, mergedAs: culprit });
  github.faults.push(
    { route: /commit_sha}\/pulls$/, reply: failure(403, 'Secondary rate limit', { 'retry-after': '0' }) },
    { route: /^GET .*comments$/, reply: failure(429, 'Too many requests', { 'retry-after': '0' }) },
    { route: /^POST .*comments$/, reply: failure(502, 'Bad Gateway'), applied: true },
  );
  const state = () => [checkout.git('status', '--porcelain'), checkout.git('rev-list', '--all')];
  const before = state();

  const run = await runAction(github, opened);

  expect(run).toMatchObject({ exitCode: 0, errors: [], warnings: [] });
  expect(github.faults).toEqual([]);
  expect(github.comments).toHaveLength(1);
  for (const markdown of [github.comments[0]!.body, run.summary]) {
    expect(markdown).toContain(`${github.url}/acme/widgets/commit/${culprit}) ([#2]`);
    expect(markdown).toContain(`\nfirstfail find --fix ${head} --base ${base}`);
  }
  expect(run.outputs).toMatchObject({ verdict: 'culprit', culprit, commits: culprit, complete: 'true' });
  expect(JSON.parse(readFileSync(run.outputs['result-file'], 'utf8'))).toMatchObject({ fix: head, base });
  expect(state()).toEqual(before);
});

test('a read-only token and left credentials give warnings, and the replayed code reaches no runner', async () => {
  const seen = join(temporaryFolder(), 'environment');
  const commands = '##[add-mask]one\n::set-output name=two::three';
  const { github, opened, culprit, checkout } = await bugFixPullRequest({
    files: testOf(
      `require('node:fs').writeFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env));
       console.log(${JSON.stringify(commands)});
       assert.strictEqual(lib.add(2, 3), 5, ${JSON.stringify(commands)});`,
      'adds ##[error]four',
    ),
  });
  github.readOnly = true;
  const credentials = join(temporaryFolder(), 'credentials.config');
  writeFileSync(credentials, `[http "https://git.example/"]\nextraheader = AUTHORIZATION: basic dummy\n`);
  checkout.git('config', `includeIf.gitdir:${checkout.path}/.git.path`, credentials);

  const run = await runAction(github, { ...opened, env: { ACTIONS_RUNTIME_TOKEN: TOKEN, GH_TOKEN: TOKEN } });

  expect(run.exitCode).toBe(0);
  expect(run.warnings).toEqual([
    expect.stringContaining('persist-credentials: false'),
    expect.stringContaining('pull-requests: write'),
  ]);
  expect(run.summary).toContain(`/commit/${culprit}`);
  expect(readFileSync(seen, 'utf8')).not.toMatch(new RegExp(`${TOKEN}|INPUT_|GITHUB_(OUTPUT|STEP_SUMMARY)`));
  expect(run.log).not.toMatch(/##\[|^\s*::set-output/m);
});

test('cancellation stops the children and writes what is known', async () => {
  const started = join(temporaryFolder(), 'pid');
  const { github, opened } = await bugFixPullRequest({
    files: testOf(`if (require('../src/other.js').revision < 2) {
      require('node:fs').writeFileSync(${JSON.stringify(started)}, String(process.pid));
      await new Promise((resolve) => setTimeout(resolve, 200_000));
    }
    assert.strictEqual(lib.add(2, 3), 5);`),
  });
  const onStart = async (action: ChildProcess) => {
    while (!existsSync(started) && action.exitCode === null) await sleep(50);
    action.kill('SIGINT');
  };

  const run = await runAction(github, { ...opened, onStart });

  expect(run).toMatchObject({ exitCode: 0, outputs: { verdict: 'at-least-since', complete: 'false' } });
  expect(run.summary).toContain('stopped early');
  expect(github.comments[0]!.body).toContain('stopped early');
  const status = `/proc/${readFileSync(started, 'utf8')}/status`;
  expect(existsSync(status) ? readFileSync(status, 'utf8') : '').not.toMatch(/^State:\s+[^Z\s]/m);
});

describe('does nothing, and says why,', () => {
  test('without a bug-fix label, as the configuration file or the input names them', async () => {
    const { github, opened, checkout } = await bugFixPullRequest({ labels: ['bug', 'docs'] });
    checkout.write({ '.github/firstfail.yml': 'labels: [defect]' });
    const byFile = await runAction(github, opened);
    const byInput = await runAction(github, { ...opened, inputs: { labels: 'type: bug, ##[error]' } });
    expect(byFile).toMatchObject({ exitCode: 0, summary: '' });
    expect(byFile.log).toContain('none of the bug-fix labels: defect.');
    expect(byInput.log).toContain('none of the bug-fix labels: type: bug, ## [error].');
    expect(github.exchanges).toEqual([]);
  });

  test('when an unrelated label is added', async () => {
    const { github, opened } = await bugFixPullRequest({ labels: ['bug', 'docs'] });
    const payload = { ...opened.payload, action: 'labeled', label: { name: 'docs' } };
    expect((await runAction(github, { ...opened, payload })).outputs.skipped).toMatch(
      /does not mark a bug fix/,
    );
  });

  test('when no test changed', async () => {
    const { github, opened } = await bugFixPullRequest({ files: { ...FIX, 'test/add.test.js': null } });
    const run = await runAction(github, opened);
    expect(run).toMatchObject({ exitCode: 0, summary: '' });
    expect(run.outputs).toEqual({ skipped: 'The pull request adds or changes no test.' });
    expect(github.writes).toEqual([]);
  });
});

test('bad input fails with the cause and the cure, and no stack trace', async () => {
  const { github, opened } = await bugFixPullRequest();
  for (const [inputs, expected] of [
    [{ 'time-limit': 'soon' }, /`time-limit` in the Action's inputs must be a duration/],
    [{ mode: 'all' }, /`mode` must be one of: both, replay, publish/],
    [{ shard: '5/4' }, /There is no shard 5\/4/],
    [{ path: 'elsewhere' }, /no git checkout in .*elsewhere\. Run actions\/checkout/],
    [{ task: 'survey' }, /a fork could feed the badge/],
  ] as const) {
    const run = await runAction(github, { ...opened, inputs });
    expect(run).toMatchObject({ exitCode: 1, errors: [expect.stringMatching(expected)] });
    expect(run.log).not.toContain('    at ');
  }
});

test('strength reaches the comment and an output, and the key reaches only the endpoint', async () => {
  const { github, opened } = await bugFixPullRequest();
  const { url, requests } = await chatServer(saying(mutants(['a + b', 'a + b + 0'])));
  const inputs = { strength: 'true', mutants: '2', seed: '0', model: 'small', 'model-url': url };

  const run = await runAction(github, { ...opened, inputs, env: { FIRSTFAIL_MODEL_KEY: 'sk-not-real' } });

  expect(github.comments[0]!.body).toContain('Test strength: 1 of 2 caught');
  expect(readFileSync(run.outputs['mutation-report'], 'utf8')).toContain('"Survived"');
  expect(requests[0]!.headers.authorization).toBe('Bearer sk-not-real');
  expect(JSON.stringify(run) + readFileSync(run.outputs['result-file'], 'utf8')).not.toContain('sk-not-real');
});
