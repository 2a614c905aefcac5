import { getOrCompute } from '../model/collections.js';
import { isTelling } from '../syntax/tokens.js';
import { isVariable, localsOf, type Unit } from '../syntax/units.js';
import { type Stretch, within } from './align.js';

/** The runs of three tokens in some code. They survive a move, and new names for its variables. */
export type Shingles = ReadonlySet<string>;

const LOCAL = '·';
const SHINGLE = 3;
const knownWords = new WeakMap<Unit, string[]>();
const knownShingles = new WeakMap<Unit, Shingles>();

/** Those of a function's body by default, as heads look much alike. */
export function shinglesOf(unit: Unit, stretch?: Stretch): Shingles {
  if (stretch) return shinglesIn(within(wordsOf(unit), stretch));
  return getOrCompute(knownShingles, unit, () => {
    const start = unit.tokens.findIndex(({ node }) => node.start >= (unit.parameters?.end ?? 0));
    return shinglesIn(wordsOf(unit).slice(Math.max(0, start)));
  });
}

/** From 0 to 1. */
export function similarity(a: Unit, b: Unit): number {
  const [ofA, ofB] = [shinglesOf(a), shinglesOf(b)];
  const total = ofA.size + ofB.size;
  return total === 0 ? 0 : (2 * shareIn(ofA, ofB) * ofA.size) / total;
}

/** The share of `part` that `whole` has too. */
export function shareIn(part: Shingles, whole: Shingles): number {
  let shared = 0;
  for (const shingle of part) if (whole.has(shingle)) shared++;
  return part.size === 0 ? 0 : shared / part.size;
}

export function isSameCode(a: Unit, b: Unit): boolean {
  return a.tokens.length === b.tokens.length && a.tokens.every(({ text }, at) => text === b.tokens[at]?.text);
}

function wordsOf(unit: Unit): string[] {
  return getOrCompute(knownWords, unit, () => {
    const locals = unit.kind === 'function' ? localsOf(unit.node) : new Set<string>();
    return unit.tokens
      .map(({ text, node }) => (locals.has(text) && isVariable(node) ? LOCAL : text))
      .map((text) => text.replace(/^'(.*)'$/s, '"$1"'));
  });
}

function shinglesIn(words: readonly string[]): Shingles {
  const shingles = new Set<string>();
  for (let start = 0; start + SHINGLE <= words.length; start++) {
    const run = words.slice(start, start + SHINGLE);
    if (run.some((text) => text !== LOCAL && isTelling({ text }))) shingles.add(run.join(' '));
  }
  return shingles;
}
