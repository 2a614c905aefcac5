import { posix } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { CONFIG_PATH, type Config } from '../config/schema.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { withoutBom } from '../model/text.js';
import type { Fixup } from '../snapshots/fixup.js';
import { resolveRevision } from './change.js';
import type { HuntOptions } from './options.js';
import { withStore } from './with-store.js';

/** The repository's configuration file, as of the fix. */
export function readConfig(
  options: Pick<HuntOptions, 'repo' | 'fix' | 'target' | 'remote' | 'signal'>,
): Promise<Config> {
  return withStore(options, async (store) =>
    configAt(store, await resolveRevision(store, options.fix ?? 'HEAD')),
  );
}

export async function configAt(store: Store, commit: string): Promise<Config> {
  const paths = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, 'yaml')];
  const texts = await Promise.all(paths.map((path) => readFileAt(store, commit, path)));
  const found = texts.findIndex((text) => text !== undefined);
  return found < 0 ? {} : parseConfig(texts[found] as string, paths[found]);
}

export async function fixupAt(
  store: Store,
  commit: string,
  configured: string | undefined,
): Promise<Fixup | undefined> {
  if (configured === undefined) return undefined;
  const path = posix.normalize(configured.replaceAll('\\', '/'));
  const text = /^(?:\.\.)?\//.test(path) ? undefined : await readFileAt(store, commit, path);
  if (text !== undefined) return { path, text: withoutBom(text) };
  throw new UsageError(
    `The fixup script "${configured}" is not in the repository at the fix.`,
    'Commit it, or correct `fixup`: the path starts at the top of the repository.',
  );
}
