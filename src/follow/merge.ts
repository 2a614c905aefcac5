import { isIdentifier } from '../syntax/node.js';
import { isTelling, type Token } from '../syntax/tokens.js';
import { localsOf, type Unit } from '../syntax/units.js';
import { type Alignment, align, type Gap, type Stretch, within } from './align.js';
import { namesThere } from './counterpart.js';

/** `present`: the other version already has what the edit would write. */
export type MergeState = 'applied' | 'present' | 'conflict';

const ANCHOR = 4;

/** Two versions of a unit, in the names of a third. */
export interface Versions {
  before: Token[];
  after: Token[];
  /** From `before` to the third. */
  alignment: Alignment;
}

export function versionsFor(target: Unit, before: Unit, after: Unit, gaps: readonly Gap[]): Versions {
  const names = namesThere(before, target);
  const locals = localsOf(before.node);
  // Another name in the very place that is repaired may be another fault, and must not be overwritten.
  for (const gap of gaps)
    for (const { text } of within(before.tokens, gap.before))
      if (!locals.has(text) && !after.tokens.some((token) => token.text === text)) names.delete(text);
  const renamed = ({ tokens }: Unit): Token[] =>
    tokens.map((token) =>
      isIdentifier(token.node) ? { ...token, text: names.get(token.text) ?? token.text } : token,
    );
  const old = renamed(before);
  return { before: old, after: renamed(after), alignment: align(old, target.tokens, keyOf) };
}

/** Makes in `target` the edits that lead from one version to the other. The states follow the order of `gaps`. */
export function merge(
  target: readonly Token[],
  { before, after, alignment }: Versions,
  gaps: readonly Gap[],
): { tokens: Token[]; states: MergeState[] } {
  const fromAfter = align(after, target, keyOf);
  const tokens: Token[] = [];
  let done = 0;
  let lead: string | undefined;
  const copyUpTo = (end: number): void => {
    const [first, ...rest] = target.slice(done, end);
    if (first) tokens.push({ ...first, lead: lead ?? first.lead }, ...rest);
  };
  const states = gaps.map((gap): MergeState => {
    const aligned = placeOf(gap.before, before, alignment, target);
    const isInsertion = gap.before.start === gap.before.end;
    if ((isInsertion || !aligned) && isThere(gap.after, fromAfter, target.length)) return 'present';
    const place = aligned ?? onlyPlaceOf(within(before, gap.before), before, target);
    if (!place || place.start < done) return 'conflict';
    copyUpTo(place.start);
    tokens.push(...within(after, gap.after));
    done = place.end;
    lead =
      target[done]?.opensPhrase && target[done]?.lead.includes('\n') ? undefined : after[gap.after.end]?.lead;
    return 'applied';
  });
  copyUpTo(target.length);
  return { tokens, states };
}

/** Where a stretch of `tokens` stands in `target`. Undefined if it, or what holds it in place, has changed. */
export function placeOf(
  { start, end }: Stretch,
  tokens: readonly Token[],
  alignment: Alignment,
  target: readonly Token[],
): Stretch | undefined {
  const positions = [...alignment.subarray(start, end)];
  const [first = -1] = positions;
  if (end > start) {
    const isWhole = positions.every((position, step) => position >= 0 && position === first + step);
    return isWhole ? { start: first, end: first + positions.length } : undefined;
  }
  const previous = start === 0 ? -1 : (alignment[start - 1] as number);
  const next = start === tokens.length ? target.length : (alignment[start] as number);
  const at = (position: number): Stretch => ({ start: position, end: position });
  if ((start === 0 || previous >= 0) && next === previous + 1) return at(next);
  // Inside a statement, an unchanged run on one side is enough to go by, and between two statements either of them.
  if (tokens[start]?.opensPhrase === false) {
    const isKept = (from: number): boolean =>
      from >= 0 &&
      from + ANCHOR <= tokens.length &&
      !!placeOf({ start: from, end: from + ANCHOR }, tokens, alignment, target);
    return isKept(start - ANCHOR) ? at(previous + 1) : isKept(start) ? at(next) : undefined;
  }
  if (next >= 0 && target[next]?.opensPhrase !== false) return at(next);
  return previous >= 0 && target[previous + 1]?.opensPhrase !== false ? at(previous + 1) : undefined;
}

/** Where some tokens stand in a statement that was rewritten around them, if they stand once in each version. */
function onlyPlaceOf(
  part: readonly Token[],
  own: readonly Token[],
  target: readonly Token[],
): Stretch | undefined {
  const startsIn = (tokens: readonly Token[]): number[] =>
    [...tokens.keys()].filter((at) => part.every((token, step) => tokens[at + step]?.text === token.text));
  const [start, another] =
    part.filter(isTelling).length > 1 && startsIn(own).length === 1 ? startsIn(target) : [];
  return start !== undefined && another === undefined ? { start, end: start + part.length } : undefined;
}

/** Whether the stretch stands in the target, right between the same two tokens. */
function isThere({ start, end }: Stretch, alignment: Alignment, targetLength: number): boolean {
  const positions = [
    start === 0 ? -1 : (alignment[start - 1] as number),
    ...alignment.subarray(start, end),
    end === alignment.length ? targetLength : (alignment[end] as number),
  ];
  const [first = -1] = positions;
  return (start === 0 || first >= 0) && positions.every((position, step) => position === first + step);
}

function keyOf({ text }: Token): string {
  return text.replace(/^'(.*)'$/s, '"$1"');
}
