import { hasGrammar } from '../ecosystems/table.js';
import { type Attribution, blameLines } from '../git/blame.js';
import { changedFiles, hunksOf, type Span } from '../git/diff.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { type LineRange, linesIn } from '../model/change.js';
import { pathClassifier } from '../transplant/classifier.js';
import { codeLinesOf, isSameCode } from '../transplant/code-lines.js';

export const SZZ_VARIANTS = ['Blame', 'AG', 'L', 'R', 'MA'] as const;

interface FixedLines {
  path: string;
  all: LineRange[];
  code: LineRange[];
}

type Skip = (attribution: Attribution) => Promise<boolean>;

const MAX_STEPS_BACK = 10;

/** What each SZZ rule blames for the production lines that a fix changes or deletes. */
export async function szzAnswers(
  store: Store,
  span: Span,
): Promise<Record<(typeof SZZ_VARIANTS)[number], string[]>> {
  const files = await fixedLinesOf(store, span);
  const blame = async (lines: 'all' | 'code', flags: string[], skip?: Skip): Promise<string[]> => {
    const found = await Promise.all(
      files.map((file) => blamePast(store, span.base, file.path, file[lines], flags, skip)),
    );
    return [...new Set(found.flat())];
  };
  const isCosmetic: Skip = async ({ commit, path, previous }) => {
    if (!previous) return false;
    const [after = '', before = ''] = await Promise.all([
      readFileAt(store, commit, path),
      readFileAt(store, previous.commit, previous.path),
    ]);
    return isSameCode(path, before, after);
  };
  const isMerge: Skip = async ({ commit }) =>
    (await store.git(['rev-list', '--no-walk', '--merges', commit, '--'])) !== '';
  const ag = await blame('code', ['-w'], isCosmetic);
  const facts = await Promise.all(ag.map((commit) => factsOf(store, commit)));
  const best = (fact: 'size' | 'time'): string[] =>
    facts
      .toSorted((a, b) => b[fact] - a[fact])
      .slice(0, 1)
      .map(({ commit }) => commit);
  return {
    Blame: await blame('all', []),
    AG: ag,
    L: best('size'),
    R: best('time'),
    MA: await blame('code', ['-w'], async (one) => (await isMerge(one)) || isCosmetic(one)),
  };
}

async function fixedLinesOf(store: Store, span: Span): Promise<FixedLines[]> {
  const { isProduction } = pathClassifier();
  const production = (await changedFiles(store, span))
    .filter(({ path, status }) => status !== 'added' && isProduction(path))
    .map(({ path }) => path);
  // Prefer files that we can parse, which leaves out manifests. With none, the language is one we lack: keep all.
  const paths = production.some(hasGrammar) ? production.filter(hasGrammar) : production;
  const files: FixedLines[] = [];
  for (const path of paths) {
    const isCode = await codeLinesOf(path, (await readFileAt(store, span.base, path)) ?? '');
    const all = (await hunksOf(store, span, path))
      .map(({ before }) => before)
      .filter(({ count }) => count > 0);
    const lines = all.flatMap(linesIn);
    files.push({ path, all, code: lines.filter(isCode).map((start) => ({ start, count: 1 })) });
  }
  return files;
}

/** Blames again past each commit that is to be skipped. One that git cannot see past is dropped. */
async function blamePast(
  store: Store,
  commit: string,
  path: string,
  ranges: readonly LineRange[],
  flags: readonly string[],
  skip: Skip = async () => false,
): Promise<string[]> {
  const skipped = new Set<string>();
  for (let step = 0; ; step++) {
    const ignored = [...skipped].map((id) => `--ignore-rev=${id}`);
    const blamed = await blameLines(store, { commit, path, ranges, flags: [...flags, ...ignored] });
    const known = skipped.size;
    for (const one of blamed) if (!skipped.has(one.commit) && (await skip(one))) skipped.add(one.commit);
    if (skipped.size === known || step === MAX_STEPS_BACK)
      return blamed.map((one) => one.commit).filter((id) => !skipped.has(id));
  }
}

async function factsOf(
  store: Store,
  commit: string,
): Promise<{ commit: string; size: number; time: number }> {
  const output = await store.git(['log', '-1', '--format=%ct', '--shortstat', '--no-renames', commit, '--']);
  const size = [...output.matchAll(/(\d+) (?:insertion|deletion)/g)].reduce(
    (sum, [, lines]) => sum + Number(lines),
    0,
  );
  return { commit, size, time: Number.parseInt(output, 10) };
}
