import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { askGit, GitError, runGit, splitOutput } from './run-git.js';

/** The user's repository. It is only ever read. */
export interface Clone {
  /** The top of the working tree, or the git folder of a bare repository. */
  root: string;
  bare: boolean;
  gitDir: string;
  objectFormat: string;
  /** Commits whose parents the clone lacks. */
  shallowEdges: string[];
  /** What `git replace` has recorded, such as a graft onto an older history, as lines of packed-refs. */
  replacements: string[];
  originUrl: string | undefined;
  /** Settings that a copy needs in order to check out the same files. */
  settings: [key: string, value: string][];
}

const INHERITED_SETTINGS =
  '^(core\\.(autocrlf|eol|symlinks)|remote\\.origin\\.(promisor|partialclonefilter))$';

export async function openClone(folder: string): Promise<Clone> {
  const path = resolve(folder);
  const cure = 'Run this inside a clone, or name one with --repo.';
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`There is no folder ${path}.`, cure);
  }
  const facts = [
    '--is-bare-repository',
    '--show-object-format',
    '--path-format=absolute',
    '--git-common-dir',
  ];
  const output = await runGit(path, ['rev-parse', ...facts]).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
    if (error.message.includes('safe.bareRepository'))
      throw new UsageError(
        `${path} is a bare repository, which git's safe.bareRepository setting forbids.`,
        'Use a clone with a working tree.',
      );
    if (!error.message.includes('dubious ownership'))
      throw new UsageError(`${path} is not a git repository.`, cure);
    throw new UsageError(
      `git does not trust the owner of ${path}.`,
      "Add the folder to git's safe.directory setting.",
    );
  });
  const [, objectFormat = 'sha1', gitDir = ''] = splitOutput(output);
  const [top, originUrl, settings, replacements] = await Promise.all([
    askGit(path, ['rev-parse', '--show-toplevel']),
    askGit(path, ['remote', 'get-url', 'origin']),
    askGit(path, ['config', '--local', '--get-regexp', INHERITED_SETTINGS]),
    askGit(path, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/replace/']),
  ]);
  const root = top ?? gitDir;
  return {
    root,
    bare: top === undefined,
    gitDir,
    objectFormat,
    shallowEdges: readShallowEdges(gitDir),
    replacements: splitOutput(replacements),
    originUrl: originUrl?.startsWith('.') ? resolve(root, originUrl) : originUrl,
    settings: splitOutput(settings).map((line) => [
      line.split(' ', 1)[0] ?? '',
      line.slice(line.indexOf(' ') + 1),
    ]),
  };
}

export function readShallowEdges(gitDir: string): string[] {
  const path = join(gitDir, 'shallow');
  return existsSync(path) ? splitOutput(readFileSync(path, 'utf8')) : [];
}

export function resolveCommit(directory: string, revision: string): Promise<string | undefined> {
  if (revision.startsWith('-')) return Promise.resolve(undefined);
  return askGit(directory, ['rev-parse', '--verify', `${revision}^{commit}`]);
}

/** The tip of the remote's default branch, as last fetched. */
export async function defaultBranchTip(clone: Clone): Promise<string | undefined> {
  const names = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);
  const tips = await askGit(clone.root, ['for-each-ref', '--format=%(objectname)', ...names]);
  return splitOutput(tips)[0];
}

/** Paths that differ from HEAD in the working tree, untracked ones included. */
export async function uncommittedPaths(clone: Clone): Promise<string[]> {
  if (clone.bare) return [];
  const args = [
    'status',
    '--porcelain',
    '-z',
    '--untracked-files=all',
    '--no-renames',
    '--ignore-submodules',
  ];
  const entries = splitOutput(await runGit(clone.root, args), '\0');
  return [...new Set(entries.map((entry) => entry.slice(3)))].filter((path) => !path.endsWith('/'));
}
