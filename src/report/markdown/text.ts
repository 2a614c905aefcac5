import { stripVTControlCharacters } from 'node:util';

// Repository text goes into code spans and fences, the only places where GitHub makes no mention, link
// or HTML of it. A backslash does not stop a mention.

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const UNPRINTABLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
/** A word that can be no markup, mention, address or issue reference. */
const HARMLESS_WORD = /^(?!.*gh-\d)(?:[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*|\d+(?:[.,]\d+)*%?)$/iu;
const QUOTED_OR_WORD = /([("']*)(?:`([^`]+)`|(\S+?))([)"'.,;:?]*)(?= |$)/g;

export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(UNPRINTABLE, '');
}

/** Untrusted text on one line, at most `longest` characters of it. */
export function code(text: string, longest: number): string {
  // A pipe would end a table cell even inside a code span.
  const line = oneLine(text, longest).replaceAll('|', '¦');
  if (line === '') return '';
  const ticks = '`'.repeat(longestTickRun(line) + 1);
  return line.includes('`') ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** Untrusted sentences: ordinary words stay as they are, and anything else becomes code. */
export function prose(text: string, longest: number): string {
  return oneLine(text, longest).replace(
    QUOTED_OR_WORD,
    (_match, before: string, quoted: string | undefined, word: string, after: string) =>
      before +
      (quoted === undefined && HARMLESS_WORD.test(word) ? word : code(quoted ?? word, longest)) +
      after,
  );
}

/** Untrusted lines in a fence that they cannot close. */
export function block(text: string, longest: number, language: string = 'text'): string {
  const lines = shorten(
    printable(text.slice(0, longest * 4))
      .replace(/^\n+/, '')
      .trimEnd(),
    longest,
  );
  const fence = '`'.repeat(Math.max(3, longestTickRun(lines) + 1));
  return `${fence}${language}\n${lines}\n${fence}`;
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** At most `most` items, and a count of the rest. */
export function bullets<Item>(items: readonly Item[], most: number, render: (item: Item) => string): string {
  const lines = items.slice(0, most).map((item) => render(item));
  if (items.length > most) lines.push(`and ${items.length - most} more`);
  return lines.map((line) => `- ${line}`).join('\n');
}

export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function oneLine(text: string, longest: number): string {
  const line = printable(text.slice(0, longest * 4)).replace(/\s+/g, ' ');
  return shorten(line.trim(), longest);
}

function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function longestTickRun(text: string): number {
  return Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
}
