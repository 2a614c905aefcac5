import { existsSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { type ActionRun, bugFixPullRequest, runAction } from '../support/github-action.js';
import { artifactFolder, commitId, sampleResult } from '../support/github-results.js';
import { failure } from '../support/github-routes.js';
import { FORK_REPOSITORY } from '../support/github-server.js';
import { temporaryFolder } from '../support/repository.js';

function finishedRun(head: string, folder: string, changes: object = {}): ActionRun {
  const run = {
    event: 'pull_request',
    head_sha: head,
    head_branch: 'topic',
    head_repository: FORK_REPOSITORY,
  };
  return {
    event: 'workflow_run',
    payload: { action: 'completed', workflow_run: { ...run, pull_requests: [], ...changes } },
    inputs: { 'result-folder': folder },
  };
}

test("a fork's pull request is replayed read-only, then published by a job with no checkout", async () => {
  const { github, opened, head, culprit } = await bugFixPullRequest({ fork: true });
  github.readOnly = true;
  const replay = await runAction(github, { ...opened, inputs: { mode: 'replay' } });
  expect(replay).toMatchObject({ exitCode: 0, warnings: [], outputs: { culprit } });
  expect(github.writes).toEqual([]);

  github.readOnly = false;
  github.faults.push(
    { route: /pulls$/, reply: failure(502, 'Bad Gateway') },
    { route: /contents/, reply: failure(403, 'Secondary rate limit', { 'retry-after': '0' }) },
    { route: /^POST/, reply: failure(429, 'Too many requests', { 'retry-after': '0' }) },
  );
  const outside = join(temporaryFolder(), 'outside');
  symlinkSync(outside, join(replay.resultFolder, 'joined-result.json'));
  // With no PATH, the job could start neither git nor the repository's code.
  const publish = await runAction(github, { ...finishedRun(head, replay.resultFolder), env: { PATH: '' } });

  expect(publish).toMatchObject({ exitCode: 0, warnings: [], outputs: { culprit } });
  expect(github.faults).toEqual([]);
  expect(github.comments).toMatchObject([{ issue: 1, body: expect.stringContaining(`/commit/${culprit}`) }]);
  expect(github.comments[0]!.body).toContain('code from a fork');
  expect(existsSync(outside)).toBe(false);
});

describe('publishing posts nothing', () => {
  test('from an artifact that is malformed, too large, a link, or about another commit', async () => {
    const { github, head } = await bugFixPullRequest({ fork: true });
    const result = sampleResult({ fix: head });
    const [large, linked] = [artifactFolder(result), temporaryFolder()];
    truncateSync(join(large, 'result.json'), 33 * 1024 * 1024);
    symlinkSync(join(artifactFolder(result), 'result.json'), join(linked, 'result.json'));
    for (const [folder, expected] of [
      [artifactFolder('{'), 'is not a firstfail result'],
      [artifactFolder({ ...result, base: ') @octocat' }), '`base` does not match the schema'],
      [large, 'larger than 32 MiB'],
      [linked, 'not a regular file'],
      [artifactFolder(sampleResult()), `not for ${head.slice(0, 7)}`],
    ] as const) {
      const run = await runAction(github, finishedRun(head, folder));
      expect(run).toMatchObject({ exitCode: 1, summary: '', errors: [expect.stringContaining(expected)] });
    }
    expect(github.writes).toEqual([]);
  });

  test("unless a labelled pull request has that repository's commit as its head", async () => {
    const { github, origin, head } = await bugFixPullRequest({ fork: true });
    const folder = artifactFolder(sampleResult({ fix: head }));
    const skipped = async (run: ActionRun) => (await runAction(github, run)).outputs.skipped;
    const namesake = { head_repository: { ...FORK_REPOSITORY, id: 3 }, pull_requests: [{ number: 1 }] };

    expect(await skipped(finishedRun(head, folder, namesake))).toMatch(/No open or merged pull request/);
    expect(await skipped(finishedRun(commitId('older push'), folder))).toMatch(
      /No open or merged pull request/,
    );
    expect(await skipped(finishedRun(head, folder, { event: 'push' }))).toMatch(/not for a pull request/);
    expect(await skipped(finishedRun(head, temporaryFolder()))).toMatch(/left no result/);
    origin.commit('Configure', { '.github/firstfail.yml': 'labels: defect' });
    expect(await skipped(finishedRun(head, folder))).toMatch(/bug-fix labels: defect/);
    expect(github.writes).toEqual([]);
  });
});

test("a fork's code is refused under every privileged event, naming the safe set-up", async () => {
  const { github, opened, head, base } = await bugFixPullRequest({ fork: true });
  github.permissions.maintainer = 'write';
  const comment = { id: 5, body: '/firstfail', user: { login: 'maintainer' } };
  const dispatch = (inputs: ActionRun['inputs']) => ({ event: 'workflow_dispatch', inputs });
  const expectRefusal = async (attempt: ActionRun) => {
    const run = await runAction(github, { workspace: opened.workspace, ...attempt });
    expect(run.errors).toEqual([
      expect.stringMatching(/runs no fork's code.*`mode: publish` on `workflow_run`/),
    ]);
    expect(run).toMatchObject({ exitCode: 1, outputs: {}, summary: '' });
  };

  await expectRefusal({ ...opened, event: 'pull_request_target' });
  await expectRefusal({ ...finishedRun(head, ''), inputs: { mode: 'replay' } });
  await expectRefusal({
    event: 'issue_comment',
    payload: { action: 'created', issue: { number: 1, pull_request: {} }, comment },
  });
  await expectRefusal(dispatch({ 'pull-request': '1' }));
  await expectRefusal(dispatch({ fix: base, base: head }));
  // GitHub does not always know which pull request a fork's commit belongs to.
  github.pulls.pop();
  await expectRefusal(dispatch({ fix: 'pull/1/head' }));
  expect(github.comments).toEqual([]);
  expect(github.reactions).toEqual(['eyes', 'confused']);
});
