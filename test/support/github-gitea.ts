import { once } from 'node:events';
import { chownSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { temporaryFolder } from './repository.js';

const NOBODY = 65534;

/** A real Gitea on loopback, with the user `acme`. */
export async function startGitea(program: string) {
  const home = temporaryFolder();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    server: `HTTP_ADDR=127.0.0.1\nHTTP_PORT=${port}\nROOT_URL=${url}\nOFFLINE_MODE=true\nDISABLE_SSH=true`,
    database: 'DB_TYPE=sqlite3',
    security: 'INSTALL_LOCK=true',
    'cron.update_checker': 'ENABLED=false',
    log: 'LEVEL=Error',
  };
  const configPath = join(home, 'app.ini');
  writeFileSync(
    configPath,
    Object.entries(settings)
      .map(([name, lines]) => `[${name}]\n${lines}\n`)
      .join(''),
  );
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) for (const path of [home, configPath]) chownSync(path, NOBODY, NOBODY);
  const env = { PATH: process.env.PATH, HOME: home, GITEA_WORK_DIR: home };
  const gitea = execa({ ...user, cwd: home, extendEnv: false, env });

  await gitea`${program} -c ${configPath} migrate`;
  const account = ['--username', 'acme', '--email', 'acme@example.com', '--random-password', '--admin'];
  await gitea`${program} -c ${configPath} admin user create ${account} --must-change-password=false`;
  const { stdout: token } =
    await gitea`${program} -c ${configPath} admin user generate-access-token -u acme --scopes all --raw`;

  const server = gitea({ reject: false })`${program} -c ${configPath} web`;
  while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`Gitea did not start: ${(await server).message}`);
    await sleep(100);
  }
  return {
    url,
    token,
    async api(path: string, body?: object): Promise<any> {
      const response = await fetch(`${url}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `token ${token}`, 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
      return response.json();
    },
    async stop() {
      server.kill('SIGKILL');
      await server;
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
