import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { type ActionRun, runAction, shallowCheckout } from '../support/github-action.js';
import { artifactFolder, commitId } from '../support/github-results.js';
import { transientFaults } from '../support/github-routes.js';
import { FakeGitHub } from '../support/github-server.js';
import { linearHistory } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';

async function fixedRepository() {
  const { repository: origin, commits, fix } = linearHistory('UPF');
  const github = await FakeGitHub.start(origin);
  const badgeFiles = () => origin.git('ls-tree', '-r', '--name-only', 'firstfail-badge').split('\n');
  return { github, origin, fix, base: commits[2]!, badgeFiles };
}

test('a scheduled run surveys labelled fixes and starts the badge branch', async () => {
  const { github, origin, fix, base, badgeFiles } = await fixedRepository();
  github.addPullRequest({ head: fix, base, mergedAs: fix });
  github.faults.push(...transientFaults());

  const run = await runAction(github, { event: 'schedule', workspace: shallowCheckout(origin).path });

  expect(run).toMatchObject({ exitCode: 0, warnings: [] });
  expect(github.faults).toEqual([]);
  expect(badgeFiles()).toEqual(['badge.svg', 'endpoint.json', 'runs/77-1.json', 'survey.json']);
  expect(origin.git('rev-list', '--count', 'firstfail-badge')).toBe('1');
  expect(origin.git('show', 'firstfail-badge:badge.svg')).toContain('67% of commits');
  expect(run.outputs['badge-markdown']).toContain(`${github.url}/acme/widgets/raw/firstfail-badge/badge.svg`);
  expect(run.summary).toContain(run.outputs['badge-markdown']);
  expect(run.summary).toMatch(/Test runnability \| 67%.*`adds` in `test\/add.test.js`.*Stopped at/s);
});

test('shards find fixes by message, and only a whole survey of the default branch feeds the badge', async () => {
  const { github, origin, fix, badgeFiles } = await fixedRepository();
  const folder = temporaryFolder();
  for (const shard of ['1/2', '2/2']) {
    const inputs = { shard, 'result-folder': folder };
    expect(await runAction(github, { event: 'push', workspace: origin.path, inputs })).toMatchObject({
      errors: [],
    });
  }
  const publish = (changes: Partial<ActionRun>, inputs: object = {}) =>
    runAction(github, {
      event: 'push',
      inputs: { task: 'survey', mode: 'publish', 'result-folder': folder, ...inputs },
      ...changes,
    });

  const elsewhere = await publish({ env: { GITHUB_REF: 'refs/heads/topic' } });
  expect(elsewhere.log).toContain('not on the default branch');
  const joined = JSON.parse(readFileSync(elsewhere.outputs['result-file'], 'utf8'));
  expect(joined).toMatchObject({ planned: [fix], overall: { tests: 1 } });
  const altered = (changes: object) => ({
    'result-folder': artifactFolder({ ...joined, ...changes }, 'survey.json'),
  });
  expect((await publish({}, altered({ interrupted: true }))).log).toContain('the survey was cancelled');
  expect((await publish({}, altered({ head: commitId('other') }))).errors.join()).toContain('another commit');
  expect((await publish({ event: 'workflow_run' })).errors.join()).toContain('a fork could feed the badge');
  expect((await publish({}, { 'badge-branch': 'main' })).errors.join()).toContain('names the default branch');
  expect(github.writes).toEqual([]);

  github.readOnly = true;
  expect(await publish({})).toMatchObject({
    exitCode: 0,
    warnings: [expect.stringContaining('contents: write')],
  });
  github.readOnly = false;
  expect(await publish({})).toMatchObject({ exitCode: 0, warnings: [] });
  expect(badgeFiles()).toContain('badge.svg');
});
