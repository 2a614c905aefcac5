import type { LineRange } from '../model/change.js';
import type { ChangedBlock } from '../verdict/origins.js';
import { orNothing, splitOutput } from './run-git.js';
import type { Store } from './store.js';

/** The commit that first wrote some lines, with the lines as it wrote them. */
export interface LineOrigin {
  commit: string;
  path: string;
  lines: string[];
}

// A commit that changes more is a reformat or an import, where nothing can be traced by line.
const MAX_DIFF_LENGTH = 2_000_000;

export async function originOfLines(
  store: Store,
  tip: string,
  path: string,
  { start, count }: LineRange,
): Promise<LineOrigin | undefined> {
  const args = ['log', '-M', '--format=%x00%H', `-L${start},+${count}:${path}`, tip];
  const oldest = splitOutput(await orNothing(store.git(args)), '\0').at(-1) ?? '';
  const [block] = blocksIn(oldest);
  return block && { commit: oldest.split('\n', 1)[0] ?? '', path: block.path, lines: block.added };
}

export async function changedBlocks(store: Store, parent: string, commit: string): Promise<ChangedBlock[]> {
  const patch = (await orNothing(store.git(['diff-tree', '-r', '-M', '-U0', parent, commit]))) ?? '';
  return patch.length > MAX_DIFF_LENGTH ? [] : blocksIn(patch);
}

/** The lines of a commit's files that hold any of `texts`. */
export async function linesHolding(
  store: Store,
  commit: string,
  texts: readonly string[],
): Promise<{ path: string; line: string }[]> {
  if (texts.length === 0) return [];
  const args = ['grep', '-I', '-F', '-z', '--no-line-number', '--no-column', '-f', '-', commit];
  const output = await orNothing(store.git(args, { input: texts.join('\n') }));
  return splitOutput(output).map((match) => {
    const [place = '', line = ''] = match.split('\0');
    return { path: place.slice(commit.length + 1), line };
  });
}

function blocksIn(patch: string): ChangedBlock[] {
  return patch.split(/^diff --git .*$/m).flatMap((file) => {
    const [header = '', ...hunks] = file.split(/^@@ .*$/m);
    const path = (/^\+\+\+ b\/(.*?)\t?$/m.exec(header) ?? /^--- a\/(.*?)\t?$/m.exec(header))?.[1] ?? '';
    return hunks.map((hunk) => {
      const marked = (mark: string): string[] =>
        hunk.split('\n').flatMap((line) => (line.startsWith(mark) ? [line.slice(1)] : []));
      return { path, removed: marked('-'), added: marked('+') };
    });
  });
}
