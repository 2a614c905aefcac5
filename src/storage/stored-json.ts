import type * as z from 'zod';
import { messageOf, UsageError } from '../model/errors.js';
import type { Part } from './shard-set.js';
import { MAX_JSON_BYTES, readInput } from './user-files.js';

export type StoredKind = 'result' | 'survey' | 'batch';

export async function readJson(path: string): Promise<Part<unknown>> {
  const bytes = await readInput(path, MAX_JSON_BYTES);
  try {
    // Windows PowerShell redirects standard output as UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    return { source: path, content: JSON.parse(text) };
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${messageOf(error)}.`, 'Write it again with --json.');
  }
}

export function kindOf({ source, content }: Part<unknown>): StoredKind {
  const has = (key: string): boolean => typeof content === 'object' && content !== null && key in content;
  if (has('findings')) return 'result';
  if (has('planned')) return 'survey';
  if (has('rows')) return 'batch';
  throw new UsageError(
    `${source} is not the output of find, survey or batch.`,
    'Name a file that one of them wrote.',
  );
}

export function validate<Content>(part: Part<unknown>, schema: z.ZodType<Content>): Part<Content> {
  const parsed = schema.safeParse(part.content);
  if (parsed.success) return { ...part, content: parsed.data };
  const [issue] = parsed.error.issues;
  throw new UsageError(
    `${part.source} is damaged at \`${issue?.path.join('.')}\`: ${issue?.message}.`,
    'Write it again with this version of firstfail.',
  );
}
