import { defaultBranchTip, resolveCommit, uncommittedPaths } from '../git/clone.js';
import type { Span } from '../git/diff.js';
import { mergeBase } from '../git/history.js';
import { orNothing, splitOutput } from '../git/run-git.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import type { HuntOptions } from './options.js';

/** The change under study. With uncommitted work, `fix` is a private commit on top of `head`. */
export interface Change extends Span {
  head: string;
  /** The path of the reproduction script, which is all that the private commit adds. */
  script?: string;
}

type Revisions = Pick<HuntOptions, 'fix' | 'base' | 'target' | 'bad'>;

export async function resolveRevision(store: Store, revision: string): Promise<string> {
  const commit = (await resolveCommit(store.clone.root, revision)) ?? (await inStore(store, revision));
  if (commit) return commit;
  if (revision === 'HEAD') throw new UsageError('The repository has no commits.', 'Commit something first.');
  const fetching = store.fetchProblem ? `, and it could not be fetched (${store.fetchProblem})` : '';
  throw new UsageError(
    `There is no commit "${revision}" in ${store.clone.root}${fetching}.`,
    'Check the spelling, or fetch it first.',
  );
}

/** The committed change. It has no base, and so is undefined, when the fix is a root commit. */
export async function committedChange(
  store: Store,
  head: string,
  options: Revisions,
): Promise<Change | undefined> {
  const firstParent = await resolveCommit(store.gitDir, `${head}^`);
  const base = (await branchPoint(store, head, options)) ?? firstParent;
  return base === undefined ? undefined : { head, fix: head, base };
}

/** The change with the working tree on top, when that holds changed tests. */
export async function uncommittedChange(
  store: Store,
  head: string,
  options: Revisions,
  isTest: (path: string) => boolean,
): Promise<Change | undefined> {
  const paths = (await uncommittedPaths(store.clone)).filter(
    (path) => !/(?:^|\/)node_modules(?:\/|$)/.test(path),
  );
  if (!paths.some(isTest)) return undefined;
  if (paths.length > MAX_UNCOMMITTED) {
    throw new UsageError(
      `The working tree has ${paths.length} uncommitted files, and the limit is ${MAX_UNCOMMITTED}.`,
      'Ignore or commit them, or pass --fix HEAD to leave the working tree out.',
    );
  }
  const fix = await store.commitWorkingTree(head, paths);
  return { head, fix, base: (await branchPoint(store, head, options)) ?? head };
}

export function noBaseError(store: Store): UsageError {
  if (store.shallowEdges.length === 0) {
    return new UsageError(
      'The fix is the first commit, so it has no history to search.',
      'Name a later one with --fix.',
    );
  }
  return new UsageError(`The clone is too shallow: ${store.fetchProblem}.`, DEEPEN_ADVICE);
}

export const DEEPEN_ADVICE = 'Run `git fetch --unshallow`, or set `fetch-depth: 0` on actions/checkout.';
const MAX_UNCOMMITTED = 5000;

/** The base that was asked for, or where a fix that is ahead of its target left it. */
async function branchPoint(store: Store, head: string, options: Revisions): Promise<string | undefined> {
  if (options.base !== undefined) {
    const named = await resolveRevision(store, options.base);
    const base = await mergeBase(store, head, named);
    if (base && (base !== head || named === head)) return base;
    if (options.bad !== undefined)
      throw new UsageError(
        `"${options.bad}" is not older than the commit that the test is taken from.`,
        'Name an ancestor with --bad.',
      );
    throw new UsageError(
      `The base "${options.base}" is not older than the fix.`,
      'Name an ancestor of the fix with --base.',
    );
  }
  const target = options.target
    ? await resolveRevision(store, options.target)
    : await defaultBranchTip(store.clone);
  if (target === undefined) return undefined;
  const base = await mergeBase(store, head, target);
  if (base === head || base === undefined) return undefined;
  return options.target || !(await isOnMaintenanceBranch(store, head, base)) ? base : undefined;
}

// A branch this far from the default one is a release line, not one change.
const MAX_COMMITS_IN_CHANGE = 250;

async function isOnMaintenanceBranch(store: Store, head: string, base: string): Promise<boolean> {
  const ahead = await orNothing(
    store.git(['rev-list', `--max-count=${MAX_COMMITS_IN_CHANGE + 1}`, head, `^${base}`]),
  );
  return splitOutput(ahead).length > MAX_COMMITS_IN_CHANGE;
}

/** Resolves a revision that reaches into fetched history, such as HEAD~5 of a shallow clone. */
async function inStore(store: Store, revision: string): Promise<string | undefined> {
  const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
  return resolveCommit(store.gitDir, `${(await resolveCommit(store.clone.root, name)) ?? name}${steps}`);
}
