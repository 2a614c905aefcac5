import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { openClone } from '../git/clone.js';
import { GitError } from '../git/run-git.js';
import { Store } from '../git/store.js';
import { asMachineError, UsageError } from '../model/errors.js';
import { throwIfDiskIsFull } from '../process/disk-space.js';
import { ownedFolder, removeAbandonedFolders } from '../snapshots/owned-folders.js';
import type { HuntOptions } from './options.js';

const FETCH_LIMIT_MS = 10 * 60_000;

/** Runs `work` with a private store of the full history, in a temporary folder that is then removed. */
export async function withStore<T>(
  options: Pick<HuntOptions, 'repo' | 'fix' | 'base' | 'target' | 'good' | 'bad' | 'remote' | 'signal'>,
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
  await removeAbandonedFolders([temporary, '/tmp']);
  const { path: folder, remove } = ownedFolder(temporary, 'firstfail-');
  try {
    const store = new Store(clone, join(folder, 'store'), options.remote);
    const wanted = [options.fix, options.base, options.target, options.good, options.bad].filter(
      (revision) => revision !== undefined,
    );
    const limit = AbortSignal.timeout(FETCH_LIMIT_MS);
    await store.complete(wanted, options.signal ? AbortSignal.any([options.signal, limit]) : limit);
    return await work(store, folder);
  } catch (error) {
    // git says only that it could not write, for some files.
    if (error instanceof GitError) throwIfDiskIsFull(folder, '');
    throw asMachineError(error);
  } finally {
    await remove();
  }
}
