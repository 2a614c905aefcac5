import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect } from '@jest/globals';
import { parse } from 'yaml';
import { runUnderAct } from '../support/act.js';
import { bugFixPullRequest } from '../support/github-action.js';
import { testWithPeer } from '../support/github-peers.js';
import { TOKEN } from '../support/github-server.js';
import { TestRepository } from '../support/repository.js';

testWithPeer('act', 'under act, a dispatch comments and hands its outputs on', async (act) => {
  const { github, checkout, culprit } = await bugFixPullRequest();
  for (const name of ['action.yml', 'package.json', 'dist'])
    cpSync(name, join(checkout.path, 'action', name), { recursive: true });
  const workflow = parse(readFileSync('examples/workflows/firstfail-manual.yml', 'utf8'));
  const { steps } = workflow.jobs.find;
  Object.assign(steps.at(-1), { id: 'firstfail', uses: './action' });
  steps.push({ run: 'echo "next step got ${{ steps.firstfail.outputs.culprit }}"' });
  const payload = { inputs: { 'pull-request': '1', exhaustive: 'true' } };
  const host = { url: github.url, apiPath: '/api/v3', token: TOKEN };
  const run = await runUnderAct({
    act,
    ...host,
    cwd: checkout.path,
    workflow,
    event: 'workflow_dispatch',
    payload,
  });
  expect([run.exitCode && run.log, run.printed]).toEqual([0, `next step got ${culprit}\n`]);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Transplantability') }]);
});

testWithPeer(
  'act',
  'the release workflow publishes a tarball and moves the major tag, unless dist/ is stale',
  async (act) => {
    const [origin, project] = [new TestRepository(), new TestRepository()];
    const manifest = { name: 'firstfail', version: '1.2.3', scripts: { bundle: 'cp source.js dist/cli.js' } };
    const lockfile = { name: 'firstfail', version: '1.2.3', lockfileVersion: 3, packages: { '': {} } };
    const files = { 'package.json': JSON.stringify(manifest), 'package-lock.json': JSON.stringify(lockfile) };
    project.git('remote', 'add', 'origin', origin.path);
    const posted = new Map<string, Buffer>();
    const server = createServer(async (request, response) => {
      posted.set(request.url!, await buffer(request));
      response.end(JSON.stringify({ upload_url: `${url}/assets{?name,label}` }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const release = () => {
      const workflow = parse(readFileSync('.github/workflows/release.yml', 'utf8'));
      const payload = { ref: 'refs/tags/v1.2.3' };
      return runUnderAct({
        act,
        url,
        apiPath: '',
        token: TOKEN,
        cwd: project.path,
        workflow,
        event: 'push',
        payload,
      });
    };
    try {
      project.commit('Stale', { ...files, 'source.js': 'new', 'dist/cli.js': 'old' });
      expect([(await release()).printed, posted.size]).toEqual([
        expect.stringContaining('dist/ is stale'),
        0,
      ]);
      const commit = project.commit('Bundle', { 'dist/cli.js': 'new' });
      expect(await release()).toMatchObject({ exitCode: 0 });
      expect(JSON.parse(`${posted.get('/repos/acme/widgets/releases')}`)).toMatchObject({
        tag_name: 'v1.2.3',
      });
      expect(`${gunzipSync(posted.get('/assets?name=firstfail.tgz')!)}`).toContain(
        `${url}/acme/widgets.git#v1.2.3`,
      );
      expect(origin.git('rev-parse', 'v1')).toBe(commit);
    } finally {
      server.close().closeAllConnections();
    }
  },
);
