import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { checkOut, moveCheckout } from '../git/checkout.js';
import { LargeFiles } from '../git/lfs.js';
import type { Store } from '../git/store.js';
import { removeFolder } from './files.js';

/** A checkout's commit, and a folder with git's index as it was before any code ran there. */
interface Origin {
  commit: string;
  folder: string;
  root: string;
}

// Fewer files are written sooner than git can tell which of them to keep.
const MIN_FILES_TO_REUSE = 300;

/** Hands the files of a finished snapshot on to the next, so that only those that differ are written. */
export class Checkouts {
  readonly largeFiles: LargeFiles;
  private readonly origins = new Map<string, Origin>();
  private readonly spares: Origin[] = [];

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly fileCount: number,
  ) {
    this.largeFiles = new LargeFiles(store);
  }

  /** Fills the empty folder `root`. Resolves with a sentence on each part that could not be had. */
  async fill(
    root: string,
    commit: string,
    sharing: 'shared' | 'fresh',
    signal: AbortSignal,
  ): Promise<string[]> {
    const spare = sharing === 'shared' ? this.takeSpare(root) : undefined;
    const isReused = spare !== undefined && (await this.reuse(spare, root, commit, signal));
    const missing = isReused ? [] : await checkOut(this.store, commit, root, signal);
    const isPlain = missing.length === 0 && !existsSync(join(root, '.gitmodules'));
    if (isPlain && this.fileCount >= MIN_FILES_TO_REUSE) {
      const folder = mkdtempSync(join(this.folder, 'c'));
      copyWithTime(join(root, '.git/index'), join(folder, 'index'));
      this.origins.set(root, { commit, folder, root });
    }
    return missing;
  }

  /** Takes the files away, if they can serve again. */
  release(root: string): void {
    const origin = this.origins.get(root);
    if (!origin || !this.origins.delete(root) || !existsSync(root)) return;
    renameSync(root, join(origin.folder, 'files'));
    this.spares.push(origin);
  }

  /** The files that last stood at the same path have the times that the caches there know. With none, it takes the newest. */
  private takeSpare(root: string): Origin | undefined {
    const index = this.spares.findLastIndex((spare) => spare.root === root);
    return this.spares.splice(index, 1)[0];
  }

  private async reuse(spare: Origin, root: string, commit: string, signal: AbortSignal): Promise<boolean> {
    try {
      renameSync(join(spare.folder, 'files'), root);
      // The tests may have changed the repository's settings, or told it to overlook a file.
      rmSync(join(root, '.git'), { recursive: true, force: true });
      this.store.lendTo(root);
      renameSync(join(spare.folder, 'index'), join(root, '.git/index'));
      if (await moveCheckout(root, spare.commit, commit, signal)) return true;
    } catch {
      // Such as for a folder that a test made read-only.
      signal.throwIfAborted();
    }
    await removeFolder(root);
    return false;
  }
}

/** Git compares by content the files that are no older than its index, so the index must keep its time. */
function copyWithTime(from: string, to: string): void {
  const { atime, mtimeMs } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, atime, Math.floor(mtimeMs / 1000));
}
