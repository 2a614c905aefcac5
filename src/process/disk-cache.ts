import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { cacheFolder } from './cache-folder.js';

export interface CacheLimits {
  bytes: number;
  /** An older entry counts as absent. */
  days: number;
}

const DAY_MS = 86_400_000;
// Even an empty file takes a block.
const MIN_FILE_BYTES = 4096;

/**
 * One kind of thing kept between runs. A file appears whole or not at all, so several runs may share the
 * folder. Nothing here throws: an entry that is damaged, or cannot be written, costs only doing the work again.
 */
export class DiskCache {
  private readonly folder: string;

  /** `kind` names the folder, and ends with the version of its format. */
  constructor(
    kind: string,
    private readonly limits: CacheLimits,
  ) {
    this.folder = cacheFolder(kind);
  }

  async read<Value>(key: unknown, schema: z.ZodType<Value>): Promise<Value | undefined> {
    const name = digestOf(key);
    try {
      const path = join(this.folder, `${name}.json`);
      const { value, check } = JSON.parse(await readFile(path, 'utf8'));
      const isSound = check === digestOf([name, value]) && !this.isExpired((await stat(path)).mtimeMs);
      return isSound ? schema.parse(value) : undefined;
    } catch {
      return undefined;
    }
  }

  async write(key: unknown, value: unknown): Promise<void> {
    const name = digestOf(key);
    await this.place(async (draft) => {
      await writeFile(draft, JSON.stringify({ value, check: digestOf([name, value]) }));
      return `${name}.json`;
    });
  }

  /** Keeps the file that `make` writes, unless it throws. Resolves with the name to find it by. */
  keepFile(make: (path: string) => Promise<void>): Promise<string | undefined> {
    return this.place(async (draft) => {
      await make(draft);
      return digestOfFile(draft);
    });
  }

  /** The path of a kept file, if it is there and undamaged. */
  async findFile(name: string): Promise<string | undefined> {
    const path = join(this.folder, name);
    return (await digestOfFile(path).catch(() => undefined)) === name ? path : undefined;
  }

  /** Removes what has expired, and then the oldest files until the rest fit. */
  async trim(): Promise<void> {
    const paths = (await readdir(this.folder).catch(() => [])).map((name) => join(this.folder, name));
    const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
    const files = paths.flatMap((path, index) => (found[index] ? [{ path, stats: found[index] }] : []));
    let bytes = 0;
    for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      bytes += Math.max(stats.size, MIN_FILE_BYTES);
      if (bytes > this.limits.bytes || this.isExpired(stats.mtimeMs))
        await rm(path, { force: true }).catch(() => undefined);
    }
  }

  private isExpired(writtenAt: number): boolean {
    return Date.now() - writtenAt > this.limits.days * DAY_MS;
  }

  private async place(write: (draft: string) => Promise<string>): Promise<string | undefined> {
    const draft = join(this.folder, `${randomUUID()}.draft`);
    try {
      // Entries quote the repository's code.
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      const name = await write(draft);
      await rename(draft, join(this.folder, name));
      return name;
    } catch {
      await rm(draft, { force: true }).catch(() => undefined);
      return undefined;
    }
  }
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
