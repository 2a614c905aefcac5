import type { ChangeContext } from '../../context/stage-contexts.js';
import { hasGrammar } from '../../ecosystems/table.js';
import { hunksOf } from '../../git/diff.js';
import { type LineOrigin, linesHolding, originOfLines } from '../../git/line-history.js';
import type { LineRange } from '../../model/change.js';
import { namesUsed } from '../../transplant/names-used.js';
import { isCode, isDistinctive, vocabularyOf, wasMoved } from '../../verdict/origins.js';
import type { SkipBoundary } from '../bisect/skip-boundary.js';
import type { TestHistory } from '../bisect/test-history.js';

// When a fix changes more lines than this, they are unlikely to have all come from one commit.
const MAX_PLACES = 24;
const LINES_BEFORE_FAILURE = 15;
// A shorter line can stand in two places without one being a copy of the other.
const SHORTEST_COPY = 40;

/** One place that the fix changes, and the commits that first wrote the lines there. */
interface Place {
  /** False when the fix only adds lines, so that these are the lines on either side. */
  replaces: boolean;
  text: string[];
  origins: LineOrigin[];
}

/** The name of the feature that the boundary's commit adds, if the bug was born with it. The test must use that name. */
export async function featureBornAt(
  context: ChangeContext,
  test: TestHistory,
  boundary: SkipBoundary,
): Promise<string | undefined> {
  if (!test.fix) return undefined;
  const names = (await namesNearFailure(context, test)).filter((name) => boundary.newNames.includes(name));
  if (names.length === 0) return undefined;
  const places = await placesFixed(context);
  const { outcome, lacksApi } = test.judgementAt(boundary.parent) ?? {};
  const isIgnoredBefore = outcome === 'fail-differently' && !lacksApi;
  const written = await wordsWrittenAround(context, boundary, places);
  return names.find(
    (name) => written.has(name) || (isIgnoredBefore && repairsOption(name, boundary, places)),
  );
}

/** A new option is added to existing lines. It counts as new if every repaired line names it, and the commit removed no name. */
function repairsOption(name: string, { blocks }: SkipBoundary, places: readonly Place[]): boolean {
  const added = vocabularyOf(blocks.flatMap((block) => block.added));
  const removed = vocabularyOf(blocks.flatMap((block) => block.removed));
  return (
    places.length > 0 &&
    places.every(({ replaces, text }) => replaces && vocabularyOf(text).has(name)) &&
    [...removed].every((word) => added.has(word))
  );
}

/** The words of the code that the commit wrote. Empty unless it wrote the repaired lines, rather than moved or copied them. */
async function wordsWrittenAround(
  context: ChangeContext,
  boundary: SkipBoundary,
  places: readonly Place[],
): Promise<Set<string>> {
  const isHere = ({ commit }: LineOrigin): boolean => commit === boundary.commit;
  const born = places.flatMap(({ origins }) => origins.filter(isHere));
  const dateOf = (commit: string): number => Date.parse(context.history.get(commit)?.date ?? '');
  const repairsOlder = ({ replaces, origins }: Place): boolean =>
    replaces &&
    !origins.some(isHere) &&
    origins.some(({ commit }) => dateOf(commit) <= dateOf(boundary.commit));
  if (born.length === 0 || places.some(repairsOlder)) return new Set();

  const blocks = born.flatMap(({ path, lines }) => {
    const block = boundary.blocks.find(
      (one) => one.path === path && lines.every((line) => one.added.includes(line)),
    );
    return block ? [{ block, lines }] : [];
  });
  if (blocks.some(({ block, lines }) => wasMoved(lines, block, boundary.blocks))) return new Set();
  if (await wasCopied(context, boundary, born)) return new Set();
  return vocabularyOf(blocks.flatMap(({ block }) => block.added));
}

async function placesFixed(context: ChangeContext): Promise<Place[]> {
  const { store, change, fixedFiles, project } = context;
  const wanted: { path: string; replaces: boolean; lines: number[]; text: string[] }[] = [];
  for (const path of fixedFiles.filter(
    (file) => hasGrammar(file) && context.project.isImplementation(file),
  )) {
    const text = (await project.readAtBase(path))?.split('\n') ?? [];
    const code = text.flatMap((line, index) => (isCode(line) ? [index + 1] : []));
    for (const { start, count } of (await hunksOf(store, change, path)).map(({ before }) => before)) {
      const replaced = code.filter((line) => line >= start && line < start + count);
      const around = [code.findLast((line) => line <= start), code.find((line) => line > start)];
      const lines = count > 0 ? replaced : around.filter((line) => line !== undefined);
      const texts = lines.map((line) => text[line - 1] ?? '');
      if (lines.length > 0) wanted.push({ path, replaces: count > 0, lines, text: texts });
    }
  }
  if (wanted.flatMap(({ lines }) => lines).length > MAX_PLACES) return [];
  const places: Place[] = [];
  for (const { path, replaces, lines, text } of wanted) {
    const origins = await Promise.all(
      lines.map((start) => originOfLines(store, change.base, path, { start, count: 1 })),
    );
    places.push({ replaces, text, origins: origins.filter((origin) => origin !== undefined) });
  }
  return places;
}

async function wasCopied(
  context: ChangeContext,
  { parent }: SkipBoundary,
  born: readonly LineOrigin[],
): Promise<boolean> {
  const telling = born.flatMap(({ lines }) => lines.filter(isDistinctive).map((line) => line.trim()));
  const found = await linesHolding(
    context.store,
    parent,
    telling.filter(({ length }) => length >= SHORTEST_COPY),
  );
  return found.some(({ path }) => context.project.isImplementation(path));
}

async function namesNearFailure(
  { store, change, project }: ChangeContext,
  test: TestHistory,
): Promise<string[]> {
  const line = test.bug?.signature.testLine;
  const changed = (await hunksOf(store, change, test.file)).map(({ after }) => after);
  const leadUp: LineRange[] = line
    ? [{ start: line - LINES_BEFORE_FAILURE, count: LINES_BEFORE_FAILURE + 1 }]
    : [];
  return namesUsed(test.file, project.fix.read(test.file) ?? '', [...changed, ...leadUp]);
}
