import { LANGUAGES } from '../ecosystems/table.js';
import type { LineRange } from '../model/change.js';
import { NAME_SEPARATOR } from '../model/test-run.js';

// A configured command can run tests in any language, so every language's keywords count in every file.
const keywords = (kind: 'test' | 'group'): string =>
  LANGUAGES.flatMap(({ syntax }) => syntax.keywords[kind] ?? []).join('|');
const FUNCTION = new RegExp(
  String.raw`^(\s*)(?:[^'"/]*?\s)?(?:${keywords('test')})\s+(?:\([^)]*\)\s*)?([\p{L}\p{N}_$]+)\s*[(<[]`,
  'u',
);
const HOLDER = new RegExp(String.raw`\b(?:${keywords('group')})\s+([\p{L}\p{N}_]+)`, 'u');
const TITLED = /^\s*(?:it|test|specify)(?:\.\w+)?\(\s*(['"`])([^'"`\\$]+)\1/;
// As in `[case testEmptyList]`.
const CASE_HEADER = /^[^\w\s]{1,4} ?(?:\w+ )?(test\w{3,})/i;
const WORD = /[\p{L}\p{N}_]+/gu;

interface Declared {
  name: string;
  /** Counted from 1. For a function, that of its first decorator, annotation or attribute. */
  line: number;
}

/** Gives, for a test's name, the lines where the function or method that it comes from may begin. */
export function declarationFinder(lines: readonly string[]): (testName: string) => number[] {
  const functions = functionsIn(lines);
  const functionNames = new Set(functions.map(({ name }) => name));
  const holders = lines.flatMap((text, index) => {
    const name = HOLDER.exec(text)?.[1];
    return name === undefined ? [] : [{ name, line: index + 1 }];
  });
  return (testName) => {
    // A row's parameters follow its function's name, and a subtest's name follows its parent's.
    const parts = testName
      .split(NAME_SEPARATOR)
      .flatMap((part) => part.replace(/[[(/].*| #\d+$/s, '').split(/::|[.#$]/));
    const depth = parts.findLastIndex((part) => functionNames.has(part));
    const namesakes = functions.filter(({ name }) => name === parts[depth]).map(({ line }) => line);
    const holderName = parts[depth - 1]?.match(WORD)?.at(-1);
    const holder = holders.find(({ name }) => name === holderName);
    const own = holder && namesakes.find((line) => line > holder.line);
    return own ? [own] : namesakes;
  };
}

/** The titles, such as in `it('adds', …)`, or else the names of the functions, that begin in these lines or last before them. */
export function titlesAround(ranges: readonly LineRange[], lines: readonly string[]): string[] {
  const titles = lines.map((text) => TITLED.exec(text)?.[2]);
  if (!titles.some(Boolean)) for (const { name, line } of functionsIn(lines)) titles[line - 1] = name;
  return aroundRanges(ranges, titles);
}

/** The same for the named cases of a data file. */
export function casesAround(ranges: readonly LineRange[], lines: readonly string[]): string[] {
  return aroundRanges(
    ranges,
    lines.map((text) => CASE_HEADER.exec(text)?.[1]),
  );
}

function aroundRanges(ranges: readonly LineRange[], titles: readonly (string | undefined)[]): string[] {
  const found = ranges.flatMap(({ start, count }) => [
    titles.slice(0, start).findLast(Boolean),
    ...titles.slice(start, start + count - 1),
  ]);
  return [...new Set(found)].filter((title) => title !== undefined);
}

function functionsIn(lines: readonly string[]): Declared[] {
  const found: Declared[] = [];
  let previous = -1;
  for (const [index, text] of lines.entries()) {
    const [, indent, name] = FUNCTION.exec(text.slice(0, 300)) ?? [];
    if (name === undefined) continue;
    const marked = lines
      .slice(previous + 1, index)
      .findIndex((above) => above.startsWith(`${indent}@`) || above.startsWith(`${indent}#[`));
    found.push({ name, line: (marked < 0 ? index : previous + 1 + marked) + 1 });
    previous = index;
  }
  return found;
}
