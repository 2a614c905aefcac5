import type { Span } from './diff.js';
import { orNothing } from './history.js';
import { splitOutput } from './run-git.js';
import type { Store } from './store.js';

export interface CopiesAndReverts {
  /** Cherry-picks, rebased and squashed versions, and reverts of a revert. */
  copies: string[];
  reverts: string[];
}

interface Note {
  commit: string;
  /** What a cherry-pick keeps: the author, their date and the subject. */
  identity: string;
  message: string;
}

export interface CopyRequest {
  span: Span;
  /** The commit that stands for the change in other commits' messages. */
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
  const [own] = notesIn(await store.git(['log', '-z', '-1', format, commit, '--']));
  // No version of a change was committed before it was written.
  const since = `--max-age=${Number.parseInt(own?.identity ?? '0', 10)}`;
  const notes = notesIn(
    await store.git(
      ['log', '-z', '--no-merges', '--full-history', since, format, '--stdin', '--', ...compared],
      {
        input: `${tips.join('\n')}\n`,
      },
    ),
  ).slice(-MAX_COMPARED_COMMITS);
  const byPatch = paths.length > compared.length ? undefined : await samePatches(store, span, notes, paths);

  const copies = new Set([commit, ...(byPatch?.copies ?? [])]);
  const reverts = new Set(byPatch?.reverts);
  const names = ({ message }: Note, phrase: RegExp, commits: ReadonlySet<string>): boolean =>
    [...message.matchAll(phrase)].some(([, id = '']) => [...commits].some((one) => one.startsWith(id)));
  const picked = /cherry[ -]picked from(?: commit)? ([0-9a-f]{7,})/gi;
  const reverted = /This reverts commit ([0-9a-f]{7,})/gi;
  for (const note of notes.toReversed()) {
    if (note.identity === own?.identity || names(note, picked, copies) || names(note, reverted, reverts))
      copies.add(note.commit);
    else if (names(note, reverted, copies) || names(note, picked, reverts)) reverts.add(note.commit);
  }
  return { copies: [...copies], reverts: [...reverts] };
}

function notesIn(log: string): Note[] {
  return splitOutput(log, '\0').map((record) => {
    const [commit = '', identity = '', ...message] = record.split('\n');
    return { commit, identity, message: message.join('\n') };
  });
}

async function samePatches(
  store: Store,
  { base, fix }: Span,
  notes: readonly Note[],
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
    notes.length > 0 ? idsOf(['--stdin'], notes.map(({ commit }) => `${commit}\n`).join('')) : [],
  ]);
  const matching = ([wanted]: string[][]): string[] =>
    others.filter(([id]) => id === wanted?.[0]).map(([, commit = '']) => commit);
  return { copies: matching(forward), reverts: matching(backward) };
}
