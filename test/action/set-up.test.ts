import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { bugFixRule } from '../../src/action/labels.js';
import { bugFixPullRequest, runAction, shallowCheckout } from '../support/github-action.js';
import { FakeGitHub } from '../support/github-server.js';
import { linearHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';

function ruleOf(config: object, files = {}) {
  const checkout = new TestRepository();
  checkout.write(files);
  return bugFixRule({ inputs: { config, mode: 'both', checkout: checkout.path } } as any);
}

test('the usual labels mark a bug fix, and a title does only when asked', async () => {
  const rule = await ruleOf({});
  const marks = [
    'Bug',
    'type: bug',
    'kind/bug',
    'C-bug',
    'T-regression',
    'PR: Bug Fix :bug:',
    '🐛 bug',
    '[Type] Bug',
    'bug-fix',
  ];
  expect(marks.filter(rule.isLabel)).toEqual(marks);
  expect(
    ['not a bug', 'wontfix', 'debug', 'needs-fix', 'kind/feature', 'bug bounty'].filter(rule.isLabel),
  ).toEqual([]);
  const titled = (title: string) => ({ title, labels: [] });
  expect(rule.matches(titled('fix: sums'))).toBe(false);
  const { matches } = await ruleOf({ 'fix-titles': true });
  expect(['fix: sums', 'Fix(core)!: sums', 'fixture: sums', 'docs: fix: x'].map(titled).map(matches)).toEqual(
    [true, true, false, false],
  );
});

test('labels are read from firstfail.yaml too', async () => {
  const { isLabel } = await ruleOf({}, { '.github/firstfail.yaml': 'labels: oops\n' });
  expect(['Oops', 'bug'].map(isLabel)).toEqual([true, false]);
});

// Only root can give a folder away.
(process.getuid?.() === 0 ? test : test.skip)(
  'a checkout that belongs to another user, as in a container job, is hunted',
  async () => {
    const { github, opened, checkout, culprit } = await bugFixPullRequest();
    execFileSync('chown', ['-R', '1001', checkout.path]);
    const inputs = { env: 'MODE=strict\nAPI_TOKEN=hunter2', 'test-files': 'more/**' };
    expect(await runAction(github, { ...opened, inputs })).toMatchObject({
      errors: [],
      outputs: { culprit },
    });
    expect(github.comments[0]!.body).toMatch(
      /\nfirstfail find .* --test-files 'more\/\*\*' --env 'MODE=strict' --env 'API_TOKEN'\n/,
    );
  },
);

test('a dispatch can run doctor, which fails the step unless it is ready', async () => {
  const { repository } = linearHistory('PF');
  const github = await FakeGitHub.start(repository);
  const run = { event: 'workflow_dispatch', workspace: shallowCheckout(repository).path };
  const ready = await runAction(github, { ...run, inputs: { task: 'doctor' } });
  expect(ready).toMatchObject({ exitCode: 0, summary: expect.stringContaining('firstfail is ready') });
  const broken = await runAction(github, { ...run, inputs: { task: 'doctor', install: 'false' } });
  expect(broken).toMatchObject({ exitCode: 1, summary: expect.stringContaining('install stage') });
});

test('when the tests cannot run, the author gets a short note and the summary has the cause', async () => {
  const { github, opened } = await bugFixPullRequest();
  const { summary } = await runAction(github, {
    ...opened,
    inputs: { install: 'echo "error: no registry"; false' },
  });
  expect(summary).toContain('no registry');
  expect(github.comments[0]!.body).not.toContain('registry');
  expect(github.comments[0]!.body.length).toBeLessThan(400);
});

test('the fork-safe pair comments on a pull request that is labelled after its merge', async () => {
  const { github, opened, pull, head, culprit } = await bugFixPullRequest({ fork: true });
  Object.assign(pull, { state: 'closed', merged_at: '2026-01-01T00:00:00Z' });
  const payload = { action: 'labeled', label: { name: 'Bug' }, pull_request: pull };
  const replay = await runAction(github, { ...opened, payload, inputs: { mode: 'replay' } });
  const run = {
    event: 'pull_request',
    head_sha: head,
    head_branch: 'topic',
    head_repository: pull.head.repo,
  };
  await runAction(github, {
    event: 'workflow_run',
    payload: { workflow_run: run },
    inputs: { 'result-folder': replay.resultFolder },
  });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(`/commit/${culprit}`) }]);
});
