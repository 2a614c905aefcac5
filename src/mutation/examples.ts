import { diffArrays } from 'diff';
import { shuffled } from '../model/shuffle.js';
import type { MutationSite } from './subject.js';

/** Correct code, and the same code with a bug. */
export interface Example {
  original: string;
  mutated: string;
}

const WANTED = 6;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+|[-+*/%<>=!&|^~?]+|\S/g;
// An edit is named after the first of these classes that one of its tokens belongs to.
const CLASSES: readonly [name: string, tokens: RegExp][] = [
  ['branch', /^(?:if|else|elif|return|break|continue|throw|raise)$/],
  ['logic', /^(?:&&|\|\||!|and|or|not)$/],
  ['comparison', /^(?:[<>]=?|[!=]==?)$/],
  ['arithmetic', /^[-+*/%&|^<>]+=?$/],
  ['call', /^\($/],
  ['constant', /^(?:["'\d]|(?:true|false|null|nil|none)$)/i],
  ['name', /^[\w$]/],
];

// Expressions that read alike in every supported language.
const OWN_EXAMPLES: readonly Example[] = [
  { original: 'offset + size <= limit', mutated: 'offset + size < limit' },
  { original: 'middle = low + (high - low) / 2', mutated: 'middle = low + (high + low) / 2' },
  { original: 'copy(target, source, count)', mutated: 'copy(source, target, count)' },
  { original: 'lookup(table, normalize(key))', mutated: 'lookup(table, key)' },
  { original: 'month = index % 12', mutated: 'month = index % 11' },
  { original: 'last = first + count - 1', mutated: 'last = first + count' },
  { original: 'write(stream, header)', mutated: 'write(stream, escape(header))' },
  { original: 'found == expected', mutated: 'found != expected' },
  { original: 'items.remove(index)', mutated: 'items.remove(index + 1)' },
];

/** Picks six examples, each with a different kind of edit. The repository's own come before ours. */
export function drawExamples(earlierFixes: readonly Example[], seed: number): Example[] {
  const drawn = [earlierFixes, OWN_EXAMPLES].flatMap((pool) =>
    shuffled(pool, seed, ({ original, mutated }) => `${original}\0${mutated}`),
  );
  const byKind = new Map<string, Example>();
  for (const example of drawn) {
    const kind = kindOfEdit(example);
    if (kind !== undefined && !byKind.has(kind)) byKind.set(kind, example);
  }
  return [...byKind.values()].slice(0, WANTED);
}

/** The same fix may have been made before, and undone since. As an example it would give the real bug away. */
export function isFixOf({ original }: Example, { subject, element }: MutationSite): boolean {
  const [code, fixed] = [original, subject.text.slice(element.start, element.end)].map((text) =>
    text.replace(/\s+/g, ''),
  ) as [string, string];
  return code !== '' && (fixed.includes(code) || code.includes(fixed));
}

/** Such as "change comparison" or "remove call". Undefined when only the layout differs. */
export function kindOfEdit({ original, mutated }: Example): string | undefined {
  if (mutated.trim() === '') return 'remove statement';
  const tokensOf = (code: string): string[] => code.match(TOKEN) ?? [];
  const edits = diffArrays(tokensOf(original), tokensOf(mutated)).filter(
    (part) => part.added || part.removed,
  );
  const tokens = edits.flatMap(({ value }) => value);
  const [touched] = CLASSES.find(([, pattern]) => tokens.some((token) => pattern.test(token))) ?? [];
  const verb = edits.every(({ added }) => added)
    ? 'add'
    : edits.every(({ removed }) => removed)
      ? 'remove'
      : 'change';
  return touched && `${verb} ${touched}`;
}
