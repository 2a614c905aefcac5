import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { runUnderAct } from '../support/act.js';
import { pushToPullRequest, shallowCheckout } from '../support/github-action.js';
import { startGitea } from '../support/github-gitea.js';
import { FIX, unfixedHistory } from '../support/history.js';
import { testWith } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

testWith('gitea', 'act')(
  "the README's steps lead from a fork to a comment on a real Gitea, which is then updated",
  async () => {
    const { repository: origin, commits } = unfixedHistory('PFF');
    const head = pushToPullRequest(origin, commits[2]!, FIX);
    const gitea = await startGitea('gitea');
    const publish = async (repository: TestRepository, name: string, ...refs: string[]) => {
      await gitea.api('/user/repos', { name, private: name === 'widgets', default_branch: 'main' });
      repository.git('remote', 'add', 'origin', `${gitea.url}/acme/${name}`);
      repository.git(
        '-c',
        `http.extraheader=Authorization: token ${gitea.token}`,
        'push',
        '-q',
        'origin',
        ...refs,
      );
      // Gitea takes in a first push in the background.
      while ((await gitea.api(`/repos/acme/${name}`)).empty) await sleep(100);
    };
    try {
      const fork = new TestRepository();
      for (const name of ['action.yml', 'package.json', 'dist'])
        cpSync(name, join(fork.path, name), { recursive: true });
      fork.git('config', 'core.compression', '1');
      fork.commit('Fork');
      await publish(fork, 'firstfail', 'main');
      const prefix = temporaryFolder();
      await execa({ cwd: fork.path })`npm install --global . --prefix ${prefix} --no-audit`;
      await execa({ cwd: origin.path })`${prefix}/bin/firstfail init --workflows one-job`;
      const workflow = readFileSync(join(origin.path, '.github/workflows/firstfail.yml'), 'utf8');
      expect(workflow).toContain('uses: acme/firstfail@main');

      await publish(origin, 'widgets', 'main', `${head}:refs/heads/topic`);
      const label = await gitea.api('/repos/acme/widgets/labels', { name: 'kind/bug', color: '#ff0000' });
      const pull = await gitea.api('/repos/acme/widgets/pulls', {
        title: 'Fix',
        head: 'topic',
        base: 'main',
        labels: [label.id],
      });
      const commentsAfterRun = async () => {
        const { log, exitCode } = await runUnderAct({
          ...{ act: 'act', url: gitea.url, apiPath: '/api/v1', token: gitea.token },
          // Gitea keeps no merge ref.
          cwd: shallowCheckout(origin, 'refs/pull/1/head').path,
          workflow: parse(workflow),
          event: 'pull_request',
          payload: { action: 'synchronize', number: 1, pull_request: pull },
        });
        expect(exitCode && log).toBe(0);
        return gitea.api('/repos/acme/widgets/issues/1/comments');
      };
      const [first] = await commentsAfterRun();
      expect(first.body).toContain(`/commit/${commits[1]}`);
      expect(first.body).toContain(`npx git+${gitea.url}/acme/firstfail.git#main find`);
      expect(await commentsAfterRun()).toMatchObject([{ id: first.id }]);
    } finally {
      await gitea.stop();
    }
  },
);
