import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { cacheFolder } from '../process/cache-folder.js';
import type { Endpoint, Question, Reply } from './chat.js';

const MOST_KEPT = 2000;
const tokens = z.int().min(0).optional();
const replySchema = z.object({ text: z.string(), promptTokens: tokens, replyTokens: tokens });

/** An entry that is damaged counts as absent. */
export async function cachedReply(endpoint: Endpoint, question: Question): Promise<Reply | undefined> {
  try {
    return replySchema.parse(JSON.parse(await readFile(pathOf(endpoint, question), 'utf8')));
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written costs only a later request. */
export async function cacheReply(endpoint: Endpoint, question: Question, reply: Reply): Promise<void> {
  const path = pathOf(endpoint, question);
  const draft = `${path}.${randomUUID()}`;
  try {
    // Replies quote the repository's code.
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, JSON.stringify(reply));
    await rename(draft, path);
    await dropOldest(dirname(path));
  } catch {}
}

function pathOf({ url, model }: Endpoint, question: Question): string {
  const key = createHash('sha256')
    .update(JSON.stringify([url, model, question]))
    .digest('hex');
  return join(cacheFolder('replies-1'), `${key}.json`);
}

async function dropOldest(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  if (paths.length <= MOST_KEPT) return;
  const dated = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MOST_KEPT))
    await rm(path, { force: true });
}
