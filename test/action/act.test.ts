import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@jest/globals';
import { execa } from 'execa';
import { parse, stringify } from 'yaml';
import { bugFixPullRequest } from '../support/github-action.js';
import { testWithPeer } from '../support/github-peers.js';
import { TOKEN } from '../support/github-server.js';
import { temporaryFolder } from '../support/repository.js';

type Scenario = Awaited<ReturnType<typeof bugFixPullRequest>>;

/** Runs a shipped workflow with this checkout's Action, less the step that downloads Node. */
async function runUnderAct(
  act: string,
  { github, checkout }: Scenario,
  example: string,
  event: string,
  payload: object,
) {
  for (const name of ['action.yml', 'package.json', 'dist']) {
    cpSync(name, join(checkout.path, 'action', name), { recursive: true });
  }
  const workflow = parse(readFileSync(`examples/workflows/${example}`, 'utf8'));
  const [checkoutStep, , firstfail] = workflow.jobs.find.steps;
  workflow.jobs.find.steps = [
    checkoutStep,
    { ...firstfail, id: 'firstfail', uses: './action' },
    { run: 'echo "next step got ${{ steps.firstfail.outputs.culprit }}"' },
  ];
  const home = temporaryFolder();
  writeFileSync(join(home, 'workflow.yml'), stringify(workflow));
  writeFileSync(join(home, 'event.json'), JSON.stringify(payload));
  const variables = {
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: `${github.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
  };
  const namespace = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const { all } = await execa(
    'unshare',
    [
      ...[...namespace, process.execPath, resolve('test/support/github-act.mjs')],
      ...[new URL(github.url).port, github.socketPath, act, event],
      ...['-W', join(home, 'workflow.yml'), '-e', join(home, 'event.json'), '-s', `GITHUB_TOKEN=${TOKEN}`],
      ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
      ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ],
    {
      cwd: checkout.path,
      all: true,
      extendEnv: false,
      env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' },
    },
  );
  return all;
}

testWithPeer(
  'act',
  'under act, two runs for a pull request and a dispatch leave one comment',
  async (act) => {
    const scenario = await bugFixPullRequest();
    const { github, opened, culprit } = scenario;
    const labeled = { ...opened.payload, action: 'labeled', label: { name: 'Bug' } };
    for (const [example, event, payload] of [
      ['firstfail.yml', 'pull_request', opened.payload!],
      ['firstfail.yml', 'pull_request', labeled],
      ['firstfail-manual.yml', 'workflow_dispatch', { inputs: { 'pull-request': '1', exhaustive: 'true' } }],
    ] as const) {
      expect(await runUnderAct(act, scenario, example, event, payload)).toContain(`next step got ${culprit}`);
      expect(github.comments).toMatchObject([{ body: expect.stringContaining(`/commit/${culprit}`) }]);
    }
    expect(github.writes.map((route) => route.split(' ')[0])).toEqual(['POST', 'PATCH', 'PATCH']);
    expect(github.comments[0]!.body).toContain('Transplantability');
  },
);
