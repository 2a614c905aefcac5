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
  origins: LineOrigin[];
}

/**
 * The name of the feature that the wall's commit adds, if the bug was born with it. Three things must
 * hold: the commit wrote the lines that the fix repairs; it did not move or copy them from elsewhere; and
 * the code that it wrote there has a name, new in that commit, which the test uses.
 */
export async function featureBornAt(theCase: Case, trail: Trail, wall: Wall): Promise<string | undefined> {
  if (!trail.fix || wall.newNames.length === 0) return undefined;
  const places = await placesFixed(theCase);
  const isHere = ({ commit }: LineOrigin): boolean => commit === wall.commit;
  const born = places.flatMap(({ origins }) => origins.filter(isHere));
  const dateOf = (commit: string): number => Date.parse(theCase.history.get(commit)?.date ?? '');
  const repairsOlder = ({ replaces, origins }: Place): boolean =>
    replaces && !origins.some(isHere) && origins.some(({ commit }) => dateOf(commit) <= dateOf(wall.commit));
  if (born.length === 0 || places.some(repairsOlder)) return undefined;

  const blocks = born.flatMap(({ path, lines }) => {
    const block = wall.blocks.find(
      (one) => one.path === path && lines.every((line) => one.added.includes(line)),
    );
    return block ? [{ block, lines }] : [];
  });
  if (blocks.some(({ block, lines }) => wasMoved(lines, block, wall.blocks))) return undefined;
  if (await wasCopied(theCase, wall, born)) return undefined;
  const written = vocabularyOf(blocks.flatMap(({ block }) => block.added));
  return (await namesNearFailure(theCase, trail)).find(
    (name) => wall.newNames.includes(name) && written.has(name),
  );
}

async function placesFixed(theCase: Case): Promise<Place[]> {
  const { store, change, fixedFiles, project } = theCase;
  const wanted: { path: string; replaces: boolean; lines: number[] }[] = [];
  for (const path of fixedFiles.filter((file) => hasGrammar(file) && isProduction(theCase, file))) {
    const text = (await project.readAtBase(path))?.split('\n') ?? [];
    const code = text.flatMap((line, index) => (isCode(line) ? [index + 1] : []));
    for (const { start, count } of (await hunksOf(store, change, path)).map(({ before }) => before)) {
      const replaced = code.filter((line) => line >= start && line < start + count);
      const around = [code.findLast((line) => line <= start), code.find((line) => line > start)];
      const lines = count > 0 ? replaced : around.filter((line) => line !== undefined);
      if (lines.length > 0) wanted.push({ path, replaces: count > 0, lines });
    }
  }
  if (wanted.flatMap(({ lines }) => lines).length > MOST_PLACES) return [];
  const places: Place[] = [];
  for (const { path, replaces, lines } of wanted) {
    const origins = await Promise.all(
      lines.map((start) => originOfLines(store, change.base, path, { start, count: 1 })),
    );
    places.push({ replaces, origins: origins.filter((origin) => origin !== undefined) });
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
