import { join, posix } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { CONFIG_PATHS, type Config } from '../config/schema.js';
import { resolveCommit } from '../git/clone.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { withoutBom } from '../model/text.js';
import { readText } from '../snapshots/disk-tree.js';
import type { Fixup } from '../snapshots/fixup.js';
import { decodeText, readInput } from '../storage/user-files.js';
import { resolveRevision } from './change.js';
import type { HuntOptions } from './options.js';
import { withStore } from './with-store.js';

const LARGEST_CONFIG_FILE = 1024 * 1024;

/** The configuration that a hunt of this fix would read. */
export function readConfig(
  options: Pick<HuntOptions, 'repo' | 'fix' | 'target' | 'remote' | 'signal' | 'configFile'>,
): Promise<Config> {
  return withStore(options, async (store) =>
    configAt(store, await resolveRevision(store, options.fix ?? 'HEAD'), options.configFile),
  );
}

/** The file that the user named, or else the commit's own. A commit that has none gets the checkout's. */
export async function configAt(store: Store, commit: string, file: string | undefined): Promise<Config> {
  if (file !== undefined)
    return parseConfig(decodeText(await readInput(file, LARGEST_CONFIG_FILE), file), file);
  for (const read of [
    (path: string) => readFileAt(store, commit, path),
    (path: string) => inCheckout(store, path),
  ]) {
    const texts = await Promise.all(CONFIG_PATHS.map(read));
    const found = texts.findIndex((text) => text !== undefined);
    if (found >= 0) return parseConfig(texts[found] as string, CONFIG_PATHS[found]);
  }
  return {};
}

export async function fixupAt(
  store: Store,
  commit: string,
  configured: string | undefined,
): Promise<Fixup | undefined> {
  if (configured === undefined) return undefined;
  const path = posix.normalize(configured.replaceAll('\\', '/'));
  const isOutside = /^(?:\.\.|\.git)?\//i.test(path);
  const text = isOutside
    ? undefined
    : ((await readFileAt(store, commit, path)) ?? (await inCheckout(store, path)));
  if (text !== undefined) return { path, text: withoutBom(text) };
  throw new UsageError(
    `The fixup script "${configured}" is not in the repository at the fix.`,
    'Commit it, or correct `fixup`: the path starts at the top of the repository.',
  );
}

async function inCheckout(store: Store, path: string): Promise<string | undefined> {
  const { bare, root } = store.clone;
  if (!bare) return readText(join(root, path));
  const head = await resolveCommit(root, 'HEAD');
  return head && readFileAt(store, head, path);
}
