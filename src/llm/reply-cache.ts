import * as z from 'zod';
import { DiskCache } from '../process/disk-cache.js';
import type { Endpoint, Question, Reply } from './chat.js';

const tokens = z.int().min(0).optional();
const replySchema = z.object({
  text: z.string(),
  isCutOff: z.literal(true).optional(),
  promptTokens: tokens,
  replyTokens: tokens,
});

export function cachedReply({ url, model }: Endpoint, question: Question): Promise<Reply | undefined> {
  return replies().read([url, model, question], replySchema);
}

export async function cacheReply({ url, model }: Endpoint, question: Question, reply: Reply): Promise<void> {
  await replies().write([url, model, question], reply);
  await replies().trim();
}

function replies(): DiskCache {
  return new DiskCache('replies-1', { bytes: 20 * 2 ** 20, days: Number.POSITIVE_INFINITY });
}
