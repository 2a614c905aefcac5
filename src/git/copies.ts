import type { Span } from './diff.js';
import { orNothing, splitOutput } from './run-git.js';
import type { Store } from './store.js';

export interface CopiesAndReverts {
  /** Cherry-picks, rebased and squashed versions, and reverts of a revert. */
  copies: string[];
  reverts: string[];
}

interface LogEntry {
  commit: string;
  /** The author, the author date and the subject, all of which a cherry-pick keeps. */
  identity: string;
  message: string;
}

export interface CopyRequest {
  span: Span;
  /** The commit that other messages would name, as in "This reverts commit …". */
  commit: string;
  /** The production files that it changes. A changelog seldom survives a cherry-pick unedited. */
  paths: readonly string[];
  tips: readonly string[];
}

const MAX_COMPARED_FILES = 30;
const MAX_COMPARED_COMMITS = 1500;
// With no context lines, a patch keeps its id where the code around it differs.
const PATCH: readonly string[] = ['-p', '-U0', '--no-prefix', '--no-renames'];

/** The commits under `tips` that repeat or undo a change, going by their patches and their messages. */
export async function findCopiesAndReverts(
  store: Store,
  { span, commit, paths, tips }: CopyRequest,
): Promise<CopiesAndReverts> {
  if (paths.length === 0) return { copies: [], reverts: [] };
  const compared = paths.slice(0, MAX_COMPARED_FILES);
  const format = '--format=%H%n%at %ae %s%n%B';
  const [own] = parseLog(await store.git(['log', '-z', '-1', format, commit, '--']));
  // No version of a change was committed before it was written.
  const since = `--max-age=${Number.parseInt(own?.identity ?? '0', 10)}`;
  const args = ['log', '-z', '--no-merges', '--full-history', since, format, '--stdin', '--', ...compared];
  const log = await store.git(args, { input: `${tips.join('\n')}\n` });
  const entries = parseLog(log).slice(-MAX_COMPARED_COMMITS);
  const byPatch = paths.length > compared.length ? undefined : await samePatches(store, span, entries, paths);

  const copies = new Set([commit, ...(byPatch?.copies ?? [])]);
  const reverts = new Set(byPatch?.reverts);
  const names = ({ message }: LogEntry, phrase: RegExp, commits: ReadonlySet<string>): boolean =>
    [...message.matchAll(phrase)].some(([, id = '']) => [...commits].some((one) => one.startsWith(id)));
  const picked = /cherry[ -]picked from(?: commit)? ([0-9a-f]{7,})/gi;
  const reverted = /This reverts commit ([0-9a-f]{7,})/gi;
  for (const entry of entries.toReversed()) {
    if (entry.identity === own?.identity || names(entry, picked, copies) || names(entry, reverted, reverts))
      copies.add(entry.commit);
    else if (names(entry, reverted, copies) || names(entry, picked, reverts)) reverts.add(entry.commit);
  }
  return { copies: [...copies], reverts: [...reverts] };
}

function parseLog(log: string): LogEntry[] {
  return splitOutput(log, '\0').map((record) => {
    const [commit = '', identity = '', ...message] = record.split('\n');
    return { commit, identity, message: message.join('\n') };
  });
}

async function samePatches(
  store: Store,
  { base, fix }: Span,
  entries: readonly LogEntry[],
  paths: readonly string[],
): Promise<CopiesAndReverts> {
  const idsOf = async (args: readonly string[], input?: string): Promise<string[][]> => {
    const patch = await orNothing(store.git(['diff-tree', ...PATCH, ...args, '--', ...paths], { input }));
    const ids = patch ? await store.git(['patch-id', '--stable'], { input: patch }) : '';
    return splitOutput(ids).map((line) => line.split(' '));
  };
  const [forward, backward, others] = await Promise.all([
    idsOf([base, fix]),
    idsOf([fix, base]),
    entries.length > 0 ? idsOf(['--stdin'], entries.map(({ commit }) => `${commit}\n`).join('')) : [],
  ]);
  const matching = ([wanted]: string[][]): string[] =>
    others.filter(([id]) => id === wanted?.[0]).map(([, commit = '']) => commit);
  return { copies: matching(forward), reverts: matching(backward) };
}
