import * as z from 'zod';
import { orUndefined } from '../model/lenient.js';
import { escapeRegExp } from '../model/text.js';
import type { Candidate } from './candidate.js';
import { kindOfEdit } from './examples.js';
import type { MutationSite, Span } from './subject.js';

const entrySchema = z.object({ original: z.string().regex(/\S/), mutated: z.string() });

const LONGEST_REPLY = 20_000;
// Entries are picked out one by one, because models wrap them in prose and run out of tokens halfway.
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:\\.|[^"\\])*")*\}/gs;

/** The JSON Schema of a reply, for the servers that can enforce one. */
export function replyFormat(count: number): Record<string, unknown> {
  const text = { type: 'string' };
  const exactly = (properties: object): Record<string, unknown> => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const items = exactly({ original: text, mutated: text });
  return exactly({ mutants: { type: 'array', items, minItems: 1, maxItems: count } });
}

/** The mutants in a model's reply. None when it is malformed. */
export function candidatesIn(reply: string, site: MutationSite): Candidate[] {
  const { subject, scope, element } = site;
  const answer = reply.replace(/^.*<\/think>/s, '').slice(0, LONGEST_REPLY);
  return (answer.match(FLAT_OBJECT) ?? []).flatMap((json) => {
    const entry = orUndefined(() => entrySchema.parse(JSON.parse(json)));
    if (!entry) return [];
    const span = [element, scope].map((within) => find(entry.original, subject.text, within)).find(Boolean);
    return {
      subject,
      generator: 'model',
      operator: kindOfEdit(entry) ?? 'other',
      ...(span ?? { ...element, quoted: entry.original }),
      scope,
      replacement: entry.mutated.trim(),
    };
  });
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
