import { readdir } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { runGit } from '../../git/run-git.js';
import { UsageError } from '../../model/errors.js';
import { makeOutputFolder, writeOutput } from '../../storage/user-files.js';
import { DEMO_STEPS } from './demo-history.js';

/** Builds the demo repository in an empty folder, and returns its history as git draws it. */
export async function buildDemo(folder: string): Promise<string> {
  await makeOutputFolder(folder);
  if ((await readdir(folder)).length > 0) {
    throw new UsageError(`${folder} is not empty.`, 'Name a new folder for the demo repository.');
  }
  const git = (day: number, ...args: string[]): Promise<string> =>
    runGit(folder, args, { env: identity(day) });
  await git(0, 'init', '--quiet', '--initial-branch=main');
  const branches = new Set<string>();
  for (const [day, { message, branch = 'main', merge, files = {} }] of DEMO_STEPS.entries()) {
    await git(day, 'checkout', ...(branches.has(branch) ? [branch] : ['-b', branch]));
    branches.add(branch);
    if (merge) await git(day, 'merge', '--no-ff', '--no-commit', merge);
    for (const [path, text] of Object.entries(files)) await writeOutput(join(folder, path), text);
    await git(day, 'add', '--verbose', '--force', '.');
    await git(day, 'commit', '--message', message);
  }
  return git(0, 'log', '--graph', '--abbrev=8', '--format=%h %s');
}

/** With fixed names and dates, and none of the user's settings, the commit ids are the same everywhere. */
function identity(day: number): Record<string, string> {
  const date = new Date(Date.UTC(2025, 0, 6 + day * 7, 12)).toISOString();
  const roles = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'firstfail demo'],
    [`GIT_${role}_EMAIL`, 'demo@example.com'],
    [`GIT_${role}_DATE`, date],
  ]);
  return { ...Object.fromEntries(roles), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
}
