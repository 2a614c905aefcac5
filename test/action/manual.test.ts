import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { bugFixPullRequest, runAction, shallowCheckout } from '../support/github-action.js';
import { artifactFolder, sampleResult } from '../support/github-results.js';
import { transientFaults } from '../support/github-routes.js';
import { FIX, nodeTest } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';

const event = 'workflow_dispatch';

/** A fork's pull request, squashed into main long ago. Its test has been deleted since. */
async function mergedFix() {
  const { github, origin, head, base, culprit } = await bugFixPullRequest();
  const squashed = origin.commit('Fix add (#1)', FIX);
  origin.commit('Drop the tests', { test: null });
  github.pulls.pop();
  github.addPullRequest({ head, base, mergedAs: squashed, fork: true, labels: [] });
  return { github, squashed, culprit, workspace: shallowCheckout(origin).path };
}

test('a dispatch investigates a merged fix by number or by revision, in one comment', async () => {
  const { github, squashed, culprit, workspace } = await mergedFix();
  github.faults.push(...transientFaults());
  for (const inputs of [{ 'pull-request': '1' }, { fix: squashed.slice(0, 8), 'time-limit': '4m' }]) {
    const run = await runAction(github, { event, workspace, inputs });
    expect(run).toMatchObject({ exitCode: 0, warnings: [], outputs: { verdict: 'culprit', culprit } });
    expect(run.summary).toContain(`/commit/${culprit}`);
  }
  expect(github.faults).toEqual([]);
  expect(github.comments).toMatchObject([{ issue: 1, body: expect.stringContaining(`--fix ${squashed}`) }]);
});

test('a dispatch names what does not exist', async () => {
  const { github, workspace } = await mergedFix();
  const errorsOf = async (inputs: Record<string, string>) =>
    (await runAction(github, { event, workspace, inputs })).errors.join();
  expect(await errorsOf({ 'pull-request': '9' })).toContain('acme/widgets has no pull request 9');
  expect(await errorsOf({ fix: 'nowhere' })).toContain('acme/widgets has no revision `nowhere`');
  expect(await errorsOf({ mode: 'publish' })).toContain('There is no result in');
});

test('/firstfail follows the named test for people with write permission only', async () => {
  const other = nodeTest('assert.strictEqual(lib.add(1, 1), 2);', 'doubles');
  const { github, origin, culprit } = await bugFixPullRequest({
    labels: [],
    files: { ...FIX, 'test/other.test.js': other },
  });
  github.permissions.maintainer = 'admin';
  const workspace = shallowCheckout(origin).path;
  const say = (login: string, body: string, issue: object = { number: 1, pull_request: {} }) => {
    const comment = { id: 5, body, user: { login }, author_association: 'MEMBER' };
    return runAction(github, {
      event: 'issue_comment',
      workspace,
      payload: { action: 'created', issue, comment },
    });
  };

  expect((await say('reader', '/firstfail')).outputs.skipped).toMatch(/needs write permission/);
  expect((await say('maintainer', '/firstfailure')).outputs.skipped).toMatch(/starts with \/firstfail/);
  expect((await say('maintainer', '/firstfail', { number: 3 })).outputs.skipped).toMatch(/is an issue/);
  expect(github.writes).toEqual([]);

  github.faults.push(...transientFaults());
  const run = await say('maintainer', '/firstfail `test/other.test.js::doubles`\r\nThanks');
  expect(run).toMatchObject({ exitCode: 0, warnings: [], outputs: { culprit } });
  expect([github.reactions, github.faults]).toEqual([['eyes'], []]);
  expect(github.comments[0]!.body).toContain('`doubles` in `test/other.test.js`');
  expect(github.comments[0]!.body).not.toContain('add.test.js');
});

test('four shards, joined by a publishing job, equal one exhaustive run', async () => {
  const { github, workspace } = await mergedFix();
  const dispatch = (inputs: Record<string, string>) =>
    runAction(github, { event, workspace, inputs: { 'pull-request': '1', ...inputs } });
  const folder = temporaryFolder();
  for (const shard of ['1/4', '2/4', '3/4', '4/4']) {
    const file = (await dispatch({ shard })).outputs['result-file'];
    copyFileSync(file, join(folder, basename(file)));
  }
  const whole = await dispatch({ exhaustive: 'true', comment: 'false' });
  expect(github.writes).toEqual([]);

  const joined = await dispatch({ mode: 'publish', 'result-folder': folder });
  const [expected, actual] = [whole, joined].map(({ outputs }) => {
    const { findings, transplantability } = JSON.parse(readFileSync(outputs['result-file'], 'utf8'));
    return { transplantability, answers: findings.map(({ verdict, commits }: any) => [verdict, commits]) };
  });
  expect(actual).toEqual(expected);
  expect(github.comments[0]!.body).toContain('Transplantability, from 3 of 3 ancestors');

  rmSync(join(folder, 'result-3-of-4.json'));
  const incomplete = await dispatch({ mode: 'publish', 'result-folder': folder });
  expect(incomplete.errors).toEqual([expect.stringContaining('Shard 3/4 is missing')]);
});

test("publishing keeps an older push's result off the pull request, and names an unexpected author", async () => {
  const { github, head } = await bugFixPullRequest();
  const publish = (result: object) =>
    runAction(github, {
      event,
      inputs: { mode: 'publish', 'pull-request': '1', 'result-folder': artifactFolder(result) },
    });
  const older = await publish(sampleResult());
  expect(older).toMatchObject({ exitCode: 0, warnings: [expect.stringContaining('job summary only')] });
  expect(github.comments).toEqual([]);

  github.login = 'my-app[bot]';
  const current = await publish(sampleResult({ fix: head }));
  expect(current.warnings).toEqual([expect.stringContaining('comment-author: my-app[bot]')]);
});
