import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { openClone } from '../git/clone.js';
import { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { removeFolder } from '../snapshots/files.js';
import type { HuntOptions } from './options.js';

const FETCH_LIMIT_MS = 10 * 60_000;

/** Runs `work` with a private store of the full history, in a temporary folder that is then removed. */
export async function withStore<T>(
  options: Pick<HuntOptions, 'repo' | 'fix' | 'base' | 'target' | 'remote' | 'signal'>,
  work: (store: Store, folder: string) => Promise<T>,
): Promise<T> {
  if (process.platform === 'win32') {
    throw new UsageError('firstfail does not run on Windows.', 'Use WSL, or a Linux or macOS runner.');
  }
  const clone = await openClone(options.repo ?? '.');
  const temporary = realpathSync(tmpdir());
  if (`${temporary}${sep}`.startsWith(clone.root + sep)) {
    throw new UsageError(
      'The temporary folder is inside the repository, where old commits could load its current code.',
      'Point TMPDIR at a folder outside it.',
    );
  }
  const folder = mkdtempSync(join(temporary, 'firstfail-'));
  const removeNow = (): void => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeNow);
  try {
    const store = new Store(clone, join(folder, 'store'), options.remote);
    const wanted = [options.fix, options.base, options.target].filter((revision) => revision !== undefined);
    const limit = AbortSignal.timeout(FETCH_LIMIT_MS);
    await store.complete(wanted, options.signal ? AbortSignal.any([options.signal, limit]) : limit);
    return await work(store, folder);
  } finally {
    await removeFolder(folder);
    process.off('exit', removeNow);
  }
}
