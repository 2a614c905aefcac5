import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { temporaryFolder } from './repository.js';

interface ActRun {
  act: string;
  /** The only address that the run can reach. */
  url: string;
  apiPath: string;
  token: string;
  cwd: string;
  workflow: { jobs: Record<string, { steps: { uses?: string }[] }> };
  event: string;
  payload: object;
}

/**
 * Runs a workflow of acme/widgets under act, less the steps that download a toolchain. act can lose the last lines
 * of a step, so its `log` only explains a failure. `printed` holds all that the `run` steps wrote.
 */
export async function runUnderAct({ act, url, apiPath, token, cwd, workflow, event, payload }: ActRun) {
  for (const job of Object.values(workflow.jobs))
    job.steps = job.steps.filter(({ uses }) => !uses?.startsWith('actions/setup-'));
  const home = temporaryFolder();
  writeFileSync(join(home, 'workflow.yml'), stringify(workflow));
  writeFileSync(join(home, 'event.json'), JSON.stringify(payload));
  const printedPath = join(home, 'printed.txt');
  writeFileSync(printedPath, '');
  writeFileSync(join(home, 'redirect.sh'), `unset BASH_ENV; exec >>'${printedPath}' 2>&1`);
  const { port } = new URL(url);
  const socketPath = join(home, 'host.sock');
  const relay = createServer((client) =>
    pipeline(client, connect(Number(port), '127.0.0.1'), client, () => {}),
  );
  await once(relay.listen(socketPath), 'listening');
  const variables = {
    BASH_ENV: join(home, 'redirect.sh'),
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: url + apiPath,
    GITHUB_GRAPHQL_URL: `${url}/api/graphql`,
  };
  const namespace = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const args = [
    ...[...namespace, process.execPath, resolve('test/support/github-act.mjs'), port, socketPath, act, event],
    ...['-W', join(home, 'workflow.yml'), '-e', join(home, 'event.json'), '-s', `GITHUB_TOKEN=${token}`],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const options = { cwd, all: true, reject: false, extendEnv: false, env };
  const { all, exitCode } = await execa('unshare', args, options).finally(() => relay.close());
  return { exitCode, log: all, printed: readFileSync(printedPath, 'utf8') };
}
