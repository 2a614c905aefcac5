import { diffArrays } from 'diff';
import { closesBlock, isTelling, opensBlock, type Token } from '../syntax/tokens.js';

/** Positions in a list of tokens. `end` is past the last. */
export interface Stretch {
  start: number;
  end: number;
}

/** What one version has in place of what the other had. Either may be empty. */
export interface Gap {
  before: Stretch;
  after: Stretch;
}

/** For each token of one version, its position in the other, or -1. The positions never go backwards. */
export type Alignment = Int32Array;

type KeyOf = (token: Token) => string;

interface Phrase extends Stretch {
  key: string;
  words: Set<string>;
}

const MAX_EDITS = 1500;
const ALIKE = 0.5;
// Between two changes, fewer tokens than this are equal by chance.
const MIN_RUN = 3;

/** Matches equal phrases first, and then the tokens of the phrases that are merely alike. */
export function align(
  before: readonly Token[],
  after: readonly Token[],
  keyOf: KeyOf = ({ text }) => text,
): Alignment {
  const alignment = new Int32Array(before.length).fill(-1);
  const [beforeKeys, afterKeys] = [before.map(keyOf), after.map(keyOf)];
  const [old, now] = [phrasesOf(before, beforeKeys), phrasesOf(after, afterKeys)];
  const matchTokens = (a: Phrase, b: Phrase): void => {
    const runs = commonRuns(beforeKeys.slice(a.start, a.end), afterKeys.slice(b.start, b.end));
    for (const { from, to, count } of runs) {
      const isAtEdge =
        from + to === 0 || (a.start + from + count === a.end && b.start + to + count === b.end);
      if (count < MIN_RUN && !isAtEdge) continue;
      for (let step = 0; step < count; step++) alignment[a.start + from + step] = b.start + to + step;
    }
  };
  const [beforeOpeners, afterOpeners] = [openersOf(before), openersOf(after)];
  const isEqual = (a: Phrase, b: Phrase): boolean => a.key === b.key;
  const passes = [
    (a: Phrase, b: Phrase): boolean => a.words.size > 0 && isEqual(a, b),
    areAlike,
    // All ends of blocks look the same, so they go by their beginnings.
    (a: Phrase, b: Phrase): boolean =>
      isEqual(a, b) && alignment[beforeOpeners.get(a.start) ?? -1] === (afterOpeners.get(b.start) ?? NaN),
    isEqual,
  ];
  const matchPhrases = (as: Phrase[], bs: Phrase[], pass: number): void => {
    const matches = passes[pass];
    if (!matches || as.length === 0 || bs.length === 0) return;
    let [nextOld, nextNow] = [0, 0];
    for (const { from, to, count } of [
      ...commonRuns(as, bs, matches),
      { from: as.length, to: bs.length, count: 0 },
    ]) {
      matchPhrases(as.slice(nextOld, from), bs.slice(nextNow, to), pass + 1);
      for (let step = 0; step < count; step++)
        matchTokens(as[from + step] as Phrase, bs[to + step] as Phrase);
      [nextOld, nextNow] = [from + count, to + count];
    }
  };
  matchPhrases(old, now, 0);
  return alignment;
}

export function gapsOf(alignment: Alignment, afterLength: number): Gap[] {
  const gaps: Gap[] = [];
  let [before, after] = [0, 0];
  for (const [index, position] of [...alignment, afterLength].entries()) {
    if (position < 0) continue;
    if (index > before || position > after)
      gaps.push({ before: { start: before, end: index }, after: { start: after, end: position } });
    [before, after] = [index + 1, position + 1];
  }
  return gaps;
}

export function within<Item>(items: readonly Item[], { start, end }: Stretch): Item[] {
  return items.slice(start, end);
}

/** The stretch, widened to whole phrases. */
export function wholePhrases(tokens: readonly Token[], { start, end }: Stretch): Stretch {
  const whole = { start, end };
  while (whole.start > 0 && tokens[whole.start]?.opensPhrase === false) whole.start--;
  while (tokens[whole.end]?.opensPhrase === false) whole.end++;
  return whole;
}

interface Run {
  from: number;
  to: number;
  count: number;
}

function commonRuns<Item>(a: Item[], b: Item[], comparator = (x: Item, y: Item): boolean => x === y): Run[] {
  const runs: Run[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(a, b, { comparator, maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && !removed && count > 0) runs.push({ from, to, count });
    if (!added) from += count;
    if (!removed) to += count;
  }
  return runs;
}

function phrasesOf(tokens: readonly Token[], keys: readonly string[]): Phrase[] {
  const starts = tokens.flatMap(({ opensPhrase }, index) => (opensPhrase || index === 0 ? [index] : []));
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? tokens.length;
    const own = keys.slice(start, end);
    return { start, end, key: own.join(' '), words: new Set(own.filter((text) => isTelling({ text }))) };
  });
}

/** From the position of each end of a block to that of its beginning. */
function openersOf(tokens: readonly Token[]): Map<number, number> {
  const openers = new Map<number, number>();
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (opensBlock(token)) open.push(index);
    else if (closesBlock(token)) openers.set(index, open.pop() ?? -1);
  }
  return openers;
}

function areAlike(a: Phrase, b: Phrase): boolean {
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  return shared > 0 && shared >= ALIKE * Math.min(a.words.size, b.words.size);
}
