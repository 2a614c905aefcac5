import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Remote } from '../context/options.js';
import { askGit } from '../git/run-git.js';
import { UsageError } from '../model/errors.js';
import type { Job } from './job.js';
import { warn } from './log.js';

/** Checks what actions/checkout left, and says where the history that it lacks is to be fetched. */
export async function useCheckout({ inputs, place }: Job): Promise<{ repo: string; remote: Remote }> {
  const repo = inputs.checkout;
  if (!existsSync(join(repo, '.git'))) {
    throw new UsageError(
      `There is no git checkout in ${repo}.`,
      'Run actions/checkout first, with git installed, and set the `path` input if you gave it one.',
    );
  }
  trustAnyOwner();
  // From version 6 on, checkout keeps the header in a file that the repository's configuration includes.
  const headers = [
    'config',
    '--local',
    '--includes',
    '--name-only',
    '--get-regexp',
    '^http\\..*extraheader$',
  ];
  if (await askGit(repo, headers)) {
    warn(
      'actions/checkout left its token where the replayed code can read it. ' +
        'Set `persist-credentials: false` on that step.',
    );
  }
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString('base64');
  core.setSecret(credentials);
  return { repo, remote: { url: place.repositoryUrl, authorization: `Basic ${credentials}` } };
}

/** In a `container:` job the checkout belongs to another user. Older releases of git take this setting only from a global file. */
function trustAnyOwner(): void {
  const { env } = process;
  const usual = [
    join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/config'),
    join(homedir(), '.gitconfig'),
  ];
  const includes = (env.GIT_CONFIG_GLOBAL ? [env.GIT_CONFIG_GLOBAL] : usual).map(
    (path) => `path = ${JSON.stringify(path)}`,
  );
  env.GIT_CONFIG_GLOBAL = join(mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'git-')), 'config');
  writeFileSync(env.GIT_CONFIG_GLOBAL, ['[include]', ...includes, '[safe]', 'directory = *', ''].join('\n'));
}
