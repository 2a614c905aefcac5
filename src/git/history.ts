import type { CommitInfo } from '../model/result.js';
import { shorten } from '../model/text.js';
import { GitError, splitOutput } from './run-git.js';
import type { Store } from './store.js';

export type History = ReadonlyMap<string, CommitInfo>;

const MOST_TWINS = 30;

/** Every commit that `tips` reach, read once so that all later questions are answered in memory. */
export async function readHistory(store: Store, tips: readonly string[]): Promise<History> {
  const output = await store.git(['log', '-z', '--format=%H%n%P%n%cI%n%an%n%s', '--stdin'], {
    input: `${tips.join('\n')}\n`,
  });
  const history = new Map<string, CommitInfo>();
  for (const record of splitOutput(output, '\0')) {
    const [id = '', parents, date = '', author = '', subject = ''] = record.split('\n');
    history.set(id, { subject: shorten(subject, 300), author, date, parents: splitOutput(parents, ' ') });
  }
  return history;
}

/** For each commit that was cherry-picked, or is a cherry-pick, its other versions. */
export async function findTwins(store: Store, tip: string): Promise<Map<string, string[]>> {
  const groups = new Map<string, string[]>();
  for (const line of splitOutput(
    await store.git(['log', '--no-merges', '--format=%H %at %ae %s', tip, '--']),
  )) {
    const [id, identity] = [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' '))];
    const group = groups.get(identity) ?? [];
    groups.set(identity, group);
    group.push(id);
  }
  // A large group is a script's output, not one change.
  const twinned = [...groups.values()].filter(({ length }) => length > 1 && length <= MOST_TWINS);
  return new Map(twinned.flatMap((ids) => ids.map((id) => [id, ids.filter((other) => other !== id)])));
}

export function mergeBase(store: Store, a: string, b: string): Promise<string | undefined> {
  return orNothing(store.git(['merge-base', a, b]).then((output) => output.trim()));
}

/** The file's bytes as text, or undefined when the commit has no such file. */
export function readFileAt(store: Store, commit: string, path: string): Promise<string | undefined> {
  return orNothing(store.git(['cat-file', 'blob', `${commit}:${path}`]));
}

/** When any of `paths` last changed, as of `commit`. */
export async function lastChangeDate(
  store: Store,
  commit: string,
  paths: readonly string[],
): Promise<string> {
  return (await store.git(['log', '-1', '--format=%cI', commit, '--', ...paths])).trim();
}

/** From each path of a commit to its mode and content id. */
export async function listTree(store: Store, commit: string): Promise<Map<string, string>> {
  const entries = splitOutput(await store.git(['ls-tree', '-r', '-z', commit]), '\0');
  return new Map(
    entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.split('\t', 1)[0] ?? '']),
  );
}

export async function holdsAnyOf(store: Store, commit: string, paths: readonly string[]): Promise<boolean> {
  return (await store.git(['ls-tree', '--name-only', commit, '--', ...paths])) !== '';
}

export async function orNothing<T>(answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
