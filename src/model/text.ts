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
