import { hunksOf } from '../git/diff.js';
import { type LineOrigin, linesHolding, originOfLines } from '../git/line-history.js';
import type { LineRange } from '../model/change.js';
import { namesUsed } from '../transplant/names-used.js';
import { hasGrammar } from '../transplant/syntax/grammars.js';
import { isCode, isDistinctive, vocabularyOf, wasMoved } from '../verdict/origins.js';
import type { Case } from './case.js';
import type { Trail } from './trail.js';
import { isProduction, type Wall } from './wall.js';

// A larger fix repairs too much for one commit to be its origin.
const MOST_PLACES = 24;
const LINES_BEFORE_FAILURE = 15;
// Shorter lines recur by chance.
const SHORTEST_COPY = 40;

/** One place that the fix changes, and the commits that first wrote the lines there. */
interface Place {
  /** False when the fix only adds lines, so that these are the lines on either side. */
  replaces: boolean;
  text: string[];
  origins: LineOrigin[];
}

/** The name of the feature that the wall's commit adds, if the bug was born with it. The test must use that name. */
export async function featureBornAt(theCase: Case, trail: Trail, wall: Wall): Promise<string | undefined> {
  if (!trail.fix) return undefined;
  const names = (await namesNearFailure(theCase, trail)).filter((name) => wall.newNames.includes(name));
  if (names.length === 0) return undefined;
  const places = await placesFixed(theCase);
  const { outcome, lacksApi } = trail.judgementAt(wall.parent) ?? {};
  const isIgnoredBefore = outcome === 'fail-differently' && !lacksApi;
  const written = await wordsWrittenAround(theCase, wall, places);
  return names.find((name) => written.has(name) || (isIgnoredBefore && repairsOption(name, wall, places)));
}

/** An option is woven into older lines. The fix must repair only lines that name it, and it must replace no other name. */
function repairsOption(name: string, { blocks }: Wall, places: readonly Place[]): boolean {
  const added = vocabularyOf(blocks.flatMap((block) => block.added));
  const removed = vocabularyOf(blocks.flatMap((block) => block.removed));
  return (
    places.length > 0 &&
    places.every(({ replaces, text }) => replaces && vocabularyOf(text).has(name)) &&
    [...removed].every((word) => added.has(word))
  );
}

/** Empty unless the commit wrote the lines that the fix repairs, and did not move or copy them from elsewhere. */
async function wordsWrittenAround(theCase: Case, wall: Wall, places: readonly Place[]): Promise<Set<string>> {
  const isHere = ({ commit }: LineOrigin): boolean => commit === wall.commit;
  const born = places.flatMap(({ origins }) => origins.filter(isHere));
  const dateOf = (commit: string): number => Date.parse(theCase.history.get(commit)?.date ?? '');
  const repairsOlder = ({ replaces, origins }: Place): boolean =>
    replaces && !origins.some(isHere) && origins.some(({ commit }) => dateOf(commit) <= dateOf(wall.commit));
  if (born.length === 0 || places.some(repairsOlder)) return new Set();

  const blocks = born.flatMap(({ path, lines }) => {
    const block = wall.blocks.find(
      (one) => one.path === path && lines.every((line) => one.added.includes(line)),
    );
    return block ? [{ block, lines }] : [];
  });
  if (blocks.some(({ block, lines }) => wasMoved(lines, block, wall.blocks))) return new Set();
  if (await wasCopied(theCase, wall, born)) return new Set();
  return vocabularyOf(blocks.flatMap(({ block }) => block.added));
}

async function placesFixed(theCase: Case): Promise<Place[]> {
  const { store, change, fixedFiles, project } = theCase;
  const wanted: { path: string; replaces: boolean; lines: number[]; text: string[] }[] = [];
  for (const path of fixedFiles.filter((file) => hasGrammar(file) && isProduction(theCase, file))) {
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
  if (wanted.flatMap(({ lines }) => lines).length > MOST_PLACES) return [];
  const places: Place[] = [];
  for (const { path, replaces, lines, text } of wanted) {
    const origins = await Promise.all(
      lines.map((start) => originOfLines(store, change.base, path, { start, count: 1 })),
    );
    places.push({ replaces, text, origins: origins.filter((origin) => origin !== undefined) });
  }
  return places;
}

async function wasCopied(theCase: Case, { parent }: Wall, born: readonly LineOrigin[]): Promise<boolean> {
  const telling = born.flatMap(({ lines }) => lines.filter(isDistinctive).map((line) => line.trim()));
  const found = await linesHolding(
    theCase.store,
    parent,
    telling.filter(({ length }) => length >= SHORTEST_COPY),
  );
  return found.some(({ path }) => isProduction(theCase, path));
}

async function namesNearFailure({ store, change, project }: Case, trail: Trail): Promise<string[]> {
  const line = trail.bug?.signature.testLine;
  const changed = (await hunksOf(store, change, trail.file)).map(({ after }) => after);
  const leadUp: LineRange[] = line
    ? [{ start: line - LINES_BEFORE_FAILURE, count: LINES_BEFORE_FAILURE + 1 }]
    : [];
  return namesUsed(trail.file, project.fix.read(trail.file) ?? '', [...changed, ...leadUp]);
}
