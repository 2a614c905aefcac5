import * as z from 'zod';
import { orUndefined } from '../model/lenient.js';
import { escapeRegExp } from '../model/text.js';
import type { Candidate } from './candidate.js';
import { kindOfEdit } from './examples.js';
import type { MutationSite, Span } from './subject.js';

const entrySchema = z.union([
  z.object({ original: z.string().regex(/\S/), mutated: z.string() }),
  z.object({ buggy: z.string() }).transform(({ buggy }) => ({ original: undefined, mutated: buggy })),
]);

const LONGEST_REPLY = 20_000;
// Entries are picked out one by one, because models wrap them in prose and run out of tokens halfway.
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:\\.|[^"\\])*")*\}/gs;

const TEXT = { type: 'string' };

/** The JSON Schema of a reply about a place that we chose, for the servers that can enforce one. */
export const REPLACEMENT_FORMAT: Record<string, unknown> = exactly({ buggy: TEXT });

/** The same for a reply in which the model quotes what it replaces. */
export function listFormat(count: number): Record<string, unknown> {
  const items = exactly({ original: TEXT, mutated: TEXT });
  return exactly({ mutants: { type: 'array', items, minItems: 1, maxItems: count } });
}

function exactly(properties: object): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** The mutants in a model's reply. None when it is malformed. */
export function candidatesIn(reply: string, { subject, scope, element }: MutationSite): Candidate[] {
  // Reasoning that was cut off holds drafts, and no answer.
  const answer = reply.replace(/^.*<\/think>|<think>.*/gs, '').slice(0, LONGEST_REPLY);
  return (answer.match(FLAT_OBJECT) ?? []).flatMap((json) => {
    const entry = orUndefined(() => entrySchema.parse(JSON.parse(json)));
    if (!entry) return [];
    const { original = subject.text.slice(element.start, element.end) } = entry;
    const span = [element, scope].map((within) => find(original, subject.text, within)).find(Boolean);
    const replacement = withoutSurroundings(entry.mutated.trim(), subject.text, span ?? element);
    return {
      subject,
      generator: 'model',
      operator: kindOfEdit({ original, mutated: replacement }) ?? 'other',
      ...(span ?? { ...element, quoted: original }),
      scope,
      replacement,
    };
  });
}

/** Asked for a condition or a value, a model often writes its whole line. */
function withoutSurroundings(written: string, text: string, { start, end }: Span): string {
  const before = text.slice(text.lastIndexOf('\n', start - 1) + 1, start).trim();
  const after = /^.*/.exec(text.slice(end))?.[0].trim() ?? '';
  const hasStart = before !== '' && written.startsWith(before);
  const rest = hasStart ? written.slice(before.length) : written;
  const endings = hasStart ? [after, after.replace(/\s*[{;:]$/, '')] : [/^[;:]/.exec(after)?.[0] ?? ''];
  const ending = endings.find((one) => rest.endsWith(one)) ?? '';
  return rest.slice(0, rest.length - ending.length).trim();
}

/** Finds code by its tokens, because models seldom copy white space exactly. */
function find(code: string, text: string, { start, end }: Span): Span | undefined {
  const tokens = code.match(/\w+|\S/g) ?? [];
  if (tokens.length > end - start) return undefined;
  const edge = (token = ''): string => (/^\w/.test(token) ? '\\b' : '');
  const pattern = edge(tokens[0]) + tokens.map(escapeRegExp).join('\\s*') + edge(tokens.at(-1));
  const match = new RegExp(pattern).exec(text.slice(start, end));
  return match ? { start: start + match.index, end: start + match.index + match[0].length } : undefined;
}
