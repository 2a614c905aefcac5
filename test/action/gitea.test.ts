import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { pushToPullRequest, runAction, shallowCheckout } from '../support/github-action.js';
import { startGitea } from '../support/github-gitea.js';
import { testWithPeer } from '../support/github-peers.js';
import { FIX, unfixedHistory } from '../support/history.js';

testWithPeer('gitea', 'on a real Gitea the comment is created, then updated in place', async (program) => {
  const { repository: origin, commits } = unfixedHistory('PFF');
  const head = pushToPullRequest(origin, commits[2]!, FIX);
  const gitea = await startGitea(program);
  try {
    const repo = '/repos/acme/widgets';
    await gitea.api('/user/repos', { name: 'widgets', private: true, default_branch: 'main' });
    const authorization = `http.extraheader=Authorization: token ${gitea.token}`;
    origin.git(
      '-c',
      authorization,
      'push',
      '-q',
      `${gitea.url}/acme/widgets`,
      'main',
      `${head}:refs/heads/topic`,
    );
    const label = await gitea.api(`${repo}/labels`, { name: 'bug', color: '#ff0000' });
    // Gitea takes in a first push in the background.
    while ((await gitea.api(repo)).empty) await sleep(100);
    const pull = await gitea.api(`${repo}/pulls`, {
      title: 'Fix',
      head: 'topic',
      base: 'main',
      labels: [label.id],
    });

    const commentsAfterRun = async (runId: string) => {
      const run = await runAction(
        { url: gitea.url, origin },
        {
          event: 'pull_request',
          payload: { action: 'synchronize', pull_request: pull },
          // Gitea keeps no merge ref.
          workspace: shallowCheckout(origin, 'refs/pull/1/head').path,
          inputs: { 'github-token': gitea.token },
          env: { GITHUB_API_URL: `${gitea.url}/api/v1`, GITHUB_RUN_ID: runId },
        },
      );
      expect(run).toMatchObject({ errors: [], warnings: [], outputs: { culprit: commits[1] } });
      return gitea.api(`${repo}/issues/1/comments`);
    };
    const first = await commentsAfterRun('1');
    expect(first).toMatchObject([{ body: expect.stringContaining(`/commit/${commits[1]}`) }]);
    expect(await commentsAfterRun('2')).toMatchObject([
      { id: first[0].id, body: expect.stringContaining('/runs/2') },
    ]);
  } finally {
    await gitea.stop();
  }
});
