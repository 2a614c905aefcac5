import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { orUndefined } from '../model/lenient.js';
import type { ToolchainSource } from '../model/toolchain.js';
import { pathFolders } from './environment.js';
import { type ProcessRequest, runProcess } from './run-process.js';

// An installer writes its own path into what it installs, so the folder cannot be moved into place when it is whole.
const DONE = '.complete';
const OF_INSTALLERS = /^(?:CONDA|MAMBA|UV_PYTHON)_/;

/** The folders that hold a whole download. */
export function downloadedToolchains(store: string): string[] {
  const folders = (orUndefined(() => readdirSync(store)) ?? []).map((name) => join(store, name));
  return folders.filter((folder) => existsSync(join(folder, DONE)));
}

/** Resolves with whether the release is now among the downloaded toolchains. */
export async function downloadToolchain(
  source: ToolchainSource,
  release: number,
  store: string,
  shell: Pick<ProcessRequest, 'env' | 'signal' | 'timeLimitMs'>,
): Promise<boolean> {
  const folder = join(store, source.nameOf(release).toLowerCase().replace(' ', '-'));
  const isOnPath = ([name = '']: string[]): boolean =>
    pathFolders(shell.env).some((at) => existsSync(join(at, name)));
  const [program, ...args] = source.downloads(release, folder).find(isOnPath) ?? [];
  if (program === undefined) return false;
  mkdirSync(store, { recursive: true, mode: 0o700 });
  // Another hunt may be downloading the same release.
  const retries = { retries: Math.ceil(shell.timeLimitMs / 1000), minTimeout: 1000, maxTimeout: 1000 };
  const unlock = await lock(folder, { realpath: false, retries, onCompromised: () => undefined });
  try {
    if (existsSync(join(folder, DONE))) return true;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    const own = Object.entries(process.env).filter(([name]) => OF_INSTALLERS.test(name));
    const env = { ...shell.env, ...(Object.fromEntries(own) as Record<string, string>) };
    const { exitCode } = await runProcess({ ...shell, env, program, args, cwd: folder });
    if (exitCode === 0) writeFileSync(join(folder, DONE), '');
    else rmSync(folder, { recursive: true, force: true });
    return exitCode === 0;
  } finally {
    await unlock();
  }
}
