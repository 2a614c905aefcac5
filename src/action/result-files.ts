import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { UsageError } from '../model/errors.js';
import { orUndefined } from '../model/lenient.js';
import type { HuntResult, Shard } from '../model/result.js';
import type { Part } from '../storage/shard-set.js';

type Kind = 'result' | 'survey';

const MAX_FILE_SIZE = 32 * 1024 * 1024;
/** A matrix has at most this many jobs. */
const MAX_FILES = 256;
const CURE = 'Publish only what `mode: replay` of the same firstfail version wrote.';

/** Shards get names of their own, so that their artifacts can be unpacked into one folder. */
export function writeResultFile(
  folder: string,
  kind: Kind | `joined-${Kind}`,
  content: { shard?: Shard },
): string {
  const { shard } = content;
  const name = shard ? `${kind}-${shard.index}-of-${shard.count}.json` : `${kind}.json`;
  return writeInto(folder, name, JSON.stringify(content));
}

export function writeInto(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  mkdirSync(folder, { recursive: true });
  // An artifact may have put a link under this name, and writing would follow it.
  rmSync(path, { force: true, recursive: true });
  writeFileSync(path, text);
  return path;
}

/** No report shows the stage logs, so they go when the result would be too large to publish. */
export function withinSizeLimit(result: HuntResult): HuntResult {
  if (Buffer.byteLength(JSON.stringify(result)) <= MAX_FILE_SIZE) return result;
  const probes = result.probes.map((probe) => ({
    ...probe,
    stages: probe.stages.map((stage) => ({ ...stage, log: '' })),
  }));
  return { ...result, probes, notes: [...result.notes, 'Stage logs were dropped to keep the result small.'] };
}

/** Reads files that a fork may have written. Errors quote nothing from inside them. */
export function readResultFiles<Content>(
  folder: string,
  kind: Kind,
  schema: z.ZodType<Content>,
): Part<Content>[] {
  const pattern = new RegExp(`^${kind}(?:-\\d{1,4}-of-\\d{1,4})?\\.json$`);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
  if (names.length > MAX_FILES) throw new UsageError(`${folder} holds more than ${MAX_FILES} results.`, CURE);
  return names.sort().map((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (!stats.isFile()) throw new UsageError(`${name} is not a regular file.`, CURE);
    if (stats.size > MAX_FILE_SIZE) throw new UsageError(`${name} is larger than 32 MiB.`, CURE);
    const text = readFileSync(path, 'utf8');
    const parsed = schema.safeParse(orUndefined(() => JSON.parse(text)));
    if (parsed.success) return { source: name, content: parsed.data };
    const key = parsed.error.issues[0]?.path[0];
    const where = key === undefined ? '' : `: \`${String(key)}\` does not match the schema`;
    throw new UsageError(`${name} is not a firstfail ${kind}${where}.`, CURE);
  });
}

/** Returns a single unsharded result as it is. Otherwise calls `merge`, which reports any missing shard. */
export function joinShards<Content extends { shard?: Shard }>(
  parts: readonly Part<Content>[],
  merge: (parts: readonly Part<Content>[]) => Content,
): Content {
  const [first, second] = parts;
  return first && !second && !first.content.shard ? first.content : merge(parts);
}

export function noResultError(folder: string): UsageError {
  return new UsageError(`There is no result in ${folder}.`, "Download the replay jobs' artifacts there.");
}
