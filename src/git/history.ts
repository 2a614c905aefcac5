import { randomUUID } from 'node:crypto';
import type { LineRange } from '../model/change.js';
import type { CommitInfo } from '../model/result.js';
import { shorten } from '../model/text.js';
import { orNothing, splitOutput } from './run-git.js';
import type { Store } from './store.js';

export interface History {
  get(commit: string): CommitInfo | undefined;
  has(commit: string): boolean;
  keys(): Iterable<string>;
}

const MAX_CHERRY_PICKS = 30;

/** Every commit that `tips` reach, read once so that all later questions are answered in memory. */
export async function readHistory(store: Store, tips: readonly string[]): Promise<History> {
  const log = await store.git(['log', '-z', '--format=%H%n%P%n%cI%n%an%n%s', '--stdin'], {
    input: `${tips.join('\n')}\n`,
  });
  // As objects, the commits of a long history take several times the memory of their text.
  const starts = new Map<string, number>();
  for (const { 0: record, index } of log.matchAll(/[^\0]+/g)) {
    const idEnd = record.indexOf('\n');
    starts.set(record.slice(0, idEnd), index + idEnd + 1);
  }
  return {
    has: (commit) => starts.has(commit),
    keys: () => starts.keys(),
    get(commit) {
      const start = starts.get(commit);
      if (start === undefined) return undefined;
      const [parents, date = '', author = '', subject = ''] = log
        .slice(start, log.indexOf('\0', start))
        .split('\n');
      return { subject: shorten(subject, 300), author, date, parents: splitOutput(parents, ' ') };
    },
  };
}

/** For each commit that was cherry-picked, or is a cherry-pick, its other versions. */
export async function findCherryPicks(store: Store, tip: string): Promise<Map<string, string[]>> {
  const log = await store.git(['log', '--no-merges', '--format=%H %at %ae %s', tip, '--']);
  const firsts = new Map<string, string>();
  const groups = new Map<string, string[]>();
  for (const [, id = '', identity = ''] of log.matchAll(/^(\w+) ([^\n]*)/gm)) {
    const first = firsts.get(identity);
    if (first === undefined) firsts.set(identity, id);
    else if (groups.has(first)) groups.get(first)?.push(id);
    else groups.set(first, [first, id]);
  }
  // Many commits with one author, date and subject come from a script, and are not cherry-picks.
  const cherryPicks = [...groups.values()].filter(({ length }) => length <= MAX_CHERRY_PICKS);
  return new Map(cherryPicks.flatMap((ids) => ids.map((id) => [id, ids.filter((other) => other !== id)])));
}

export function mergeBase(store: Store, a: string, b: string): Promise<string | undefined> {
  return orNothing(store.git(['merge-base', a, b]).then((output) => output.trim()));
}

/** The file's bytes as text, or undefined when the commit has no such file. */
export function readFileAt(store: Store, commit: string, path: string): Promise<string | undefined> {
  return orNothing(store.ask(['cat-file', 'blob', `${commit}:${path}`]));
}

/** The texts of many files, by their content ids. Undefined when the clone lacks any. */
export async function readBlobs(store: Store, ids: readonly string[]): Promise<string[] | undefined> {
  const divider = randomUUID();
  const input = ids.map((id) => `${id}\n`).join('');
  const output =
    ids.length > 0 ? await orNothing(store.git(['cat-file', `--batch=${divider}`], { input })) : '';
  const texts = (output ?? '').split(`${divider}\n`).slice(1);
  return texts.length === ids.length ? texts.map((text) => text.slice(0, -1)) : undefined;
}

/** When any of `paths` last changed, as of `commit`. */
export async function lastChangeDate(
  store: Store,
  commit: string,
  paths: readonly string[],
): Promise<string> {
  return (await store.ask(['log', '-1', '--format=%cI', commit, '--', ...paths])).trim();
}

/** From each path of a commit to its mode and content id. */
export async function listTree(store: Store, commit: string): Promise<Map<string, string>> {
  const entries = splitOutput(await store.ask(['ls-tree', '-r', '-z', commit]), '\0');
  return new Map(
    entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.split('\t', 1)[0] ?? '']),
  );
}

export async function holdsAnyOf(store: Store, commit: string, paths: readonly string[]): Promise<boolean> {
  return (await store.ask(['ls-tree', '--name-only', commit, '--', ...paths])) !== '';
}

/** The text files of a commit that hold this word. */
export async function filesHolding(store: Store, commit: string, word: string): Promise<string[]> {
  const output = await orNothing(store.git(['grep', '-I', '-l', '-z', '-w', '-F', '-e', word, commit]));
  return splitOutput(output, '\0').map((place) => place.slice(commit.length + 1));
}

/** The commit that first wrote some lines of a file, however they were edited since. */
export async function originOfLines(
  store: Store,
  tip: string,
  path: string,
  { start, count }: LineRange,
): Promise<string | undefined> {
  const log = await orNothing(
    store.git(['log', '-M', '--format=%x00%H', `-L${start},+${count}:${path}`, tip]),
  );
  return splitOutput(log, '\0').at(-1)?.split('\n', 1)[0];
}

/** The commits that change how often a file holds a word. */
export async function commitsChangingWord(
  store: Store,
  revisions: readonly string[],
  path: string,
  word: string,
): Promise<string[]> {
  return splitOutput(
    await orNothing(store.git(['log', '--format=%H', '--no-renames', `-S${word}`, ...revisions, '--', path])),
  );
}
