import type { LineRange } from '../model/change.js';
import { orNothing } from './run-git.js';
import type { Store } from './store.js';

/** The commit that last changed a line, and the file's path there and in that commit's parent. */
export interface Attribution {
  commit: string;
  path: string;
  previous?: { commit: string; path: string };
}

export interface BlameRequest {
  commit: string;
  path: string;
  ranges: readonly LineRange[];
  /** Flags of `git blame`, such as -w. */
  flags: readonly string[];
}

/** One entry for each commit that the lines are blamed on. */
export async function blameLines(
  store: Store,
  { commit, path, ranges, flags }: BlameRequest,
): Promise<Attribution[]> {
  if (ranges.length === 0) return [];
  const lines = ranges.map(({ start, count }) => `-L${start},+${count}`);
  // An empty name clears any list of ignored commits in the user's settings.
  const args = ['blame', '--porcelain', '--ignore-revs-file=', ...flags, ...lines, commit, '--', path];
  const records = ((await orNothing(store.git(args))) ?? '').split(/^\t.*\n/m);
  return records.flatMap((record) => {
    const [, id, name] = /^([0-9a-f]{40,64}) [\s\S]*?^filename (.*)$/m.exec(record) ?? [];
    const [, parent, earlier] = /^previous (\w+) (.*)$/m.exec(record) ?? [];
    if (!id || !name) return [];
    const previous = parent && earlier ? { previous: { commit: parent, path: earlier } } : {};
    return [{ commit: id, path: name, ...previous }];
  });
}
