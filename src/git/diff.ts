import type { ChangedFile, Hunk } from '../model/change.js';
import { orNothing, splitOutput } from './run-git.js';
import type { Store } from './store.js';

export interface Span {
  base: string;
  fix: string;
}

// diff-tree is plumbing, so no diff.* setting of the user's changes its output.
const DIFF: readonly string[] = ['diff-tree', '-r', '--no-renames'];
const MAX_PATCH_LENGTH = 4_000_000;
const MAX_PATHS = 200;
const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' };

export async function changedFiles(store: Store, { base, fix }: Span): Promise<ChangedFile[]> {
  const output = await store.ask([...DIFF, '--name-status', '-z', base, fix]);
  return [...output.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter = '', path = '']) => ({
    path,
    status: STATUSES[letter] ?? 'modified',
  }));
}

function patchOf(store: Store, { base, fix }: Span, path: string, context: number): Promise<string> {
  return store.ask([...DIFF, '--binary', '--full-index', `-U${context}`, base, fix, '--', path]);
}

/** The patch for people to read. Empty when it is too large for that. */
export async function patchBetween(
  store: Store,
  { base, fix }: Span,
  paths: readonly string[] = [],
): Promise<string> {
  const args = ['diff-tree', '-r', '-M', '-p', base, fix, '--', ...paths.slice(0, MAX_PATHS)];
  const patch = (await orNothing(store.ask(args))) ?? '';
  return patch.length > MAX_PATCH_LENGTH ? '' : patch;
}

export async function hunksOf(store: Store, span: Span, path: string): Promise<Hunk[]> {
  const headers = (await patchOf(store, span, path, 0)).matchAll(
    /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm,
  );
  return [...headers].map(([, oldStart, oldCount, newStart, newCount]) => ({
    before: { start: Number(oldStart), count: Number(oldCount ?? 1) },
    after: { start: Number(newStart), count: Number(newCount ?? 1) },
  }));
}

/** From a path in `from` to its path in `to`, for each file that git sees as moved. */
export async function movesBetween(store: Store, from: string, to: string): Promise<Map<string, string>> {
  const args = ['diff-tree', '-r', '-M30%', '-l3000', '--diff-filter=R', '--name-status', '-z', from, to];
  const moves = ((await orNothing(store.ask(args))) ?? '').matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g);
  return new Map([...moves].map(([, before = '', after = '']) => [before, after]));
}

/** Every name that a file has had, up to `commit`. */
export async function formerNames(store: Store, commit: string, path: string): Promise<string[]> {
  const args = ['log', '--follow', '--diff-filter=AR', '--format=', '--name-only', '-z', commit, '--', path];
  return [path, ...splitOutput(await orNothing(store.git(args)), '\0').map((name) => name.trim())].filter(
    Boolean,
  );
}
