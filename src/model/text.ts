import { stripVTControlCharacters } from 'node:util';

export function withoutColour(text: string): string {
  return stripVTControlCharacters(text);
}

export function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, '');
}

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

export function firstLine(text: string): string {
  return shorten(text.trim().split('\n', 1)[0] ?? '', 200);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Whether `word` occurs in `text` on its own, not inside a longer name. */
export function mentions(text: string, word: string): boolean {
  return text.includes(word) && new RegExp(`(?<![\\w@-])${escapeRegExp(word)}(?![\\w-])`).test(text);
}

/** The first few of a list, for a sentence. */
export function listSome(items: readonly string[], most = 5): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + rest;
}

/** How many lines two texts share at their start, and of the rest, at their end. */
export function sharedLines(a: readonly string[], b: readonly string[]): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}

/** Orders texts so that "3.10" comes after "3.9". */
export function byVersion(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}
