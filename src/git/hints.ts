import type { LineRange } from '../model/change.js';
import type { Hints } from '../search/prior.js';
import { blameLines } from './blame.js';
import { formerNames, hunksOf, type Span } from './diff.js';
import { readFileAt } from './history.js';
import { orNothing, splitOutput } from './run-git.js';
import type { Store } from './store.js';

// Hints only order the probes, so a huge change is sampled rather than blamed in full.
const MAX_FILES = 8;
const MAX_HUNKS = 30;
const NEARBY_LINES = 5;
// Older commits weigh so little that it hardly matters what they changed, unless it is a fixed file.
const MAX_COMMITS_READ = 5000;

export interface HintRequest {
  /** The commit that the search starts from. */
  tip: string;
  /** The fixed files or, with no fix, those that the test loads. */
  files: readonly string[];
  /** The fix, whose base is `tip`. */
  span?: Span;
  loadedFiles: readonly string[];
  testFiles: readonly string[];
  isRelevant(path: string): boolean;
  isManifest(path: string): boolean;
}

/** `names` are the files' paths, the former ones included. */
export async function findHints(store: Store, request: HintRequest): Promise<Hints & { names: string[] }> {
  const { tip, files, span } = request;
  const sampled = files.slice(0, MAX_FILES);
  const [blames, names, recent] = await Promise.all([
    Promise.all(span ? sampled.map((path) => blameFixedLines(store, span, path)) : []),
    Promise.all(sampled.map((path) => formerNames(store, tip, path))),
    recentChanges(store, tip),
  ]);
  const paths = [...new Set([...files.slice(0, 200), ...names.flat()])];
  const changing = (matches: (path: string) => boolean): string[] =>
    recent.filter((change) => change.paths.some(matches)).map(({ commit }) => commit);
  const [loaded, tests] = [new Set(request.loadedFiles), new Set(request.testFiles)];
  return {
    fixedLines: blames.flatMap(({ exact }) => exact),
    nearbyLines: blames.flatMap(({ nearby }) => nearby),
    fixedFiles: paths.length > 0 ? await commitsTouching(store, tip, paths) : [],
    loadedFiles: changing((path) => loaded.has(path)),
    testFiles: changing((path) => tests.has(path)),
    anySource: changing(request.isRelevant),
    manifests: changing(request.isManifest),
    names: paths,
  };
}

async function recentChanges(store: Store, tip: string): Promise<{ commit: string; paths: string[] }[]> {
  const flags = ['--no-merges', '--no-renames', '--name-only', '--format=%x00%H', `-n${MAX_COMMITS_READ}`];
  return splitOutput(await store.git(['log', ...flags, tip, '--']), '\0').map((record) => {
    const [commit = '', ...paths] = splitOutput(record);
    return { commit, paths };
  });
}

async function commitsTouching(store: Store, tip: string, paths: string[]): Promise<string[]> {
  return splitOutput(await store.git(['rev-list', '--full-history', '--no-merges', tip, '--', ...paths]));
}

async function blameFixedLines(
  store: Store,
  span: Span,
  path: string,
): Promise<{ exact: string[]; nearby: string[] }> {
  const [text, hunks] = await Promise.all([readFileAt(store, span.base, path), hunksOf(store, span, path)]);
  const length = text ? text.replace(/\n$/, '').split('\n').length : 0;
  const fixed = hunks.slice(0, MAX_HUNKS).map(({ before }) => before);
  const widened = (ranges: LineRange[], margin: number): LineRange[] =>
    ranges
      .map(({ start, count }) => {
        const first = Math.max(1, start - margin);
        return { start: first, count: Math.min(length, start + count - 1 + margin) - first + 1 };
      })
      .filter(({ count }) => count > 0);
  const blame = async (ranges: LineRange[]): Promise<string[]> =>
    (await blameLines(store, { commit: span.base, path, ranges, flags: ['-w', '-M'] })).map(
      ({ commit }) => commit,
    );

  const replaced = widened(fixed, 0);
  // Blame sees only the last edit of a line; `git log -L` also sees the earlier ones.
  const lines = replaced.map(({ start, count }) => `-L${start},+${count}:${path}`);
  const [exact, around, lineLog] = await Promise.all([
    blame(replaced),
    blame(widened(fixed, NEARBY_LINES)),
    lines.length > 0 ? orNothing(store.git(['log', '-s', '-n20', '--format=%H', ...lines, span.base])) : '',
  ]);
  return { exact, nearby: [...around, ...(lineLog?.match(/^[0-9a-f]{40,64}\b/gm) ?? [])] };
}
