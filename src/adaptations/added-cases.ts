import { diffArrays } from 'diff';
import { orUndefined } from '../model/lenient.js';
import { listSome } from '../model/text.js';
import type { Adaptation, CarriedFile } from './adaptation.js';

const HAS_HEADER = /\.[ct]sv$/;
const MAX_EDITED_LINES = 2000;

/** Cuts a data file down to the cases that the fix added, so that an older case cannot fail in their place. */
export const addedCases: Adaptation<CarriedFile> = {
  id: 'added data',
  helpsWith: ['run', 'fail-differently'],
  note: (paths) => `Kept only the cases that the fix adds to ${listSome(paths)}.`,
  apply: async ({ path, text, atBase }) => (atBase && text && onlyAddedCases(path, atBase, text)) || text,
};

/** Undefined when that leaves all or nothing. The format is a guess, which the control runs check. */
export function onlyAddedCases(path: string, atBase: string, atFix: string): string | undefined {
  if (path.endsWith('.json')) return orUndefined(() => addedJson(atBase, atFix));
  const lines = atFix.split(/(?<=\n)/);
  const parts = diffArrays(atBase.split(/(?<=\n)/), lines, {
    comparator: (a, b) => a.trimEnd() === b.trimEnd(),
    maxEditLength: MAX_EDITED_LINES,
  });
  const added: string[] = [];
  let start = 0;
  for (const part of parts ?? []) {
    if (part.added) added.push(...alignedWithCase(lines, start, part.value.length));
    if (!part.removed) start += part.value.length;
  }
  if (added.join('').trim() === '' || added.length === lines.length) return undefined;
  return [...(HAS_HEADER.test(path) ? lines.slice(0, 1) : []), ...added].join('');
}

/** When cases begin with the same lines, a diff cuts a new one too late. Shift it to begin like the first case. */
function alignedWithCase(lines: readonly string[], start: number, count: number): string[] {
  const opening = (from: number): string =>
    lines
      .slice(from, from + count)
      .join('')
      .trimStart();
  const first = opening(0);
  const likeness = (from: number): number => {
    const text = opening(from);
    let length = 0;
    while (length < text.length && text[length] === first[length]) length++;
    return length;
  };
  let best = start;
  for (let from = start - 1; from >= 0 && lines[from] === lines[from + count]; from--) {
    if (likeness(from) > likeness(best)) best = from;
  }
  return lines.slice(best, best + count);
}

function addedJson(atBase: string, atFix: string): string | undefined {
  const after: unknown = JSON.parse(atFix);
  const added = JSON.stringify(withoutOlderItems(JSON.parse(atBase), after), undefined, 2);
  return added === JSON.stringify(after, undefined, 2) ? undefined : added;
}

function withoutOlderItems(before: unknown, after: unknown): unknown {
  if (Array.isArray(before) && Array.isArray(after)) {
    const older = new Set(before.map((item) => JSON.stringify(item)));
    const added = after.filter((item) => !older.has(JSON.stringify(item)));
    return added.length > 0 ? added : after;
  }
  if (!isRecord(before) || !isRecord(after)) return after;
  const added = Object.entries(after).filter(([key]) => !(key in before));
  const deeper = Object.entries(after).map(([key, value]) => [key, withoutOlderItems(before[key], value)]);
  return Object.fromEntries(added.length > 0 ? added : deeper);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
