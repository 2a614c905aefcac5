import type { LineRange } from '../model/change.js';
import type { Leads } from '../search/prior.js';
import { formerNames, hunksOf, type Span } from './diff.js';
import { orNothing, readFileAt } from './history.js';
import { splitOutput } from './run-git.js';
import type { Store } from './store.js';

// Leads only order the probes, so a huge change is sampled rather than blamed in full.
const MOST_FILES = 8;
const MOST_HUNKS = 30;
const NEARBY_LINES = 5;
const NOT_SOURCE: readonly string[] = [
  '*.md',
  '*.txt',
  'docs',
  '.github',
  'test',
  'tests',
  '*.test.*',
  '*.spec.*',
];

export interface LeadRequest {
  /** The commit that the search starts from. */
  tip: string;
  /** The fixed files or, with no fix, those that the test loads. */
  files: readonly string[];
  /** The fix, whose base is `tip`. */
  span?: Span;
}

/** `names` are the files' paths, the former ones included. */
export async function findLeads(
  store: Store,
  { tip, files, span }: LeadRequest,
): Promise<Leads & { names: string[] }> {
  const sampled = files.slice(0, MOST_FILES);
  const [blames, names, anySource] = await Promise.all([
    Promise.all(span ? sampled.map((path) => blameFixedLines(store, span, path)) : []),
    Promise.all(sampled.map((path) => formerNames(store, tip, path))),
    commitsTouching(store, tip, ['.', ...NOT_SOURCE.map((pattern) => `:!${pattern}`)], 'glob'),
  ]);
  const paths = [...new Set([...files.slice(0, 200), ...names.flat()])];
  return {
    fixedLines: blames.flatMap(({ exact }) => exact),
    nearbyLines: blames.flatMap(({ nearby }) => nearby),
    fixedFiles: paths.length > 0 ? await commitsTouching(store, tip, paths, 'literal') : [],
    anySource,
    names: paths,
  };
}

async function commitsTouching(
  store: Store,
  tip: string,
  paths: string[],
  kind: 'glob' | 'literal',
): Promise<string[]> {
  const env = { GIT_LITERAL_PATHSPECS: kind === 'literal' ? '1' : '0' };
  return splitOutput(
    await store.git(['rev-list', '--full-history', '--no-merges', tip, '--', ...paths], { env }),
  );
}

async function blameFixedLines(
  store: Store,
  span: Span,
  path: string,
): Promise<{ exact: string[]; nearby: string[] }> {
  const [text, hunks] = await Promise.all([readFileAt(store, span.base, path), hunksOf(store, span, path)]);
  const length = text ? text.replace(/\n$/, '').split('\n').length : 0;
  const fixed = hunks.slice(0, MOST_HUNKS).map(({ before }) => before);
  const widened = (ranges: LineRange[], margin: number): string[] =>
    ranges.map(
      ({ start, count }) =>
        `-L${Math.max(1, start - margin)},${Math.min(length, start + count - 1 + margin)}`,
    );
  const idsFrom = async (args: string[], ranges: string[]): Promise<string[]> => {
    if (ranges.length === 0 || length === 0) return [];
    return (await orNothing(store.git(args)))?.match(/^[0-9a-f]{40,64}\b/gm) ?? [];
  };
  const blame = (ranges: string[]): Promise<string[]> =>
    idsFrom(['blame', '--porcelain', '-w', '-M', ...ranges, span.base, '--', path], ranges);

  const replaced = widened(
    fixed.filter(({ count }) => count > 0),
    0,
  );
  // Blame sees only the last edit of a line; the log also sees the ones beneath it.
  const lineLog = [
    'log',
    '-s',
    '-n20',
    '--format=%H',
    ...replaced.map((range) => `${range}:${path}`),
    span.base,
  ];
  const [exact, around, earlier] = await Promise.all([
    blame(replaced),
    blame(widened(fixed, NEARBY_LINES)),
    idsFrom(lineLog, replaced),
  ]);
  return { exact, nearby: [...around, ...earlier] };
}
