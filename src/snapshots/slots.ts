import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getOrCompute } from '../model/collections.js';
import { orUndefined } from '../model/lenient.js';
import type { WarmCaches } from '../model/recipe.js';
import { treeAt } from './disk-tree.js';

/** A file as the slot's tools last saw it. With no digest, its text is not known. */
interface Stamp {
  digest?: string;
  mtimeMs: number;
}

/** Hands out the slots of a hunt, the one that was used last first. */
export class Slots {
  private readonly free = new Map<string, Slot[]>();

  take(parent: string, caches: WarmCaches): Slot {
    const free = getOrCompute(this.free, `${parent} ${caches.timedFiles}`, () => []);
    return free.pop() ?? new Slot(mkdtempSync(join(parent, 's')), caches, (slot) => free.push(slot));
  }
}

/**
 * A path that one snapshot after another stands at. Compilers and runners key their caches on a file's path and
 * time, so there they redo only what differs between two commits.
 */
export class Slot {
  /** The snapshot's own folder, which goes with it. */
  readonly home: string;
  /** It stays for the next snapshot. */
  readonly kept: string;
  private readonly stamps = new Map<string, Stamp>();
  private stamped: string[] = [];

  constructor(
    folder: string,
    private readonly caches: WarmCaches,
    private readonly onFree: (slot: Slot) => void,
  ) {
    [this.home, this.kept] = [join(folder, 'now'), join(folder, 'kept')];
    mkdirSync(this.kept);
  }

  /** Gives an unchanged file the time that it had, and any other a later one. For a fresh snapshot, all have changed. */
  warmUp(root: string, isFresh: boolean): void {
    const { timedFiles, renewedFiles } = this.caches;
    if (!timedFiles) return;
    this.stamped = treeAt(root).paths.filter((path) => timedFiles.test(path));
    const isFirstUse = this.stamps.size === 0;
    const present = new Set(this.stamped.map((path) => join(root, path)));
    for (const [path, { mtimeMs }] of this.stamps) if (!present.has(path)) this.stamps.set(path, { mtimeMs });
    for (const path of present) this.stamp(path, isFresh || renewedFiles?.test(path) === true, isFirstUse);
    this.moveCacheFolders(root, 'in');
  }

  /** Keeps what the tools have cached among the files. */
  keepFrom(root: string): void {
    for (const path of this.stamped.map((one) => join(root, one))) {
      const mtimeMs = orUndefined(() => lstatSync(path).mtimeMs) ?? Date.now();
      // A build or a test has rewritten it.
      if (mtimeMs !== this.stamps.get(path)?.mtimeMs) this.stamps.set(path, { mtimeMs });
    }
    this.moveCacheFolders(root, 'out');
    this.stamped = [];
  }

  /** Call it once `home` is gone. */
  free(): void {
    this.onFree(this);
  }

  private stamp(path: string, isRenewed: boolean, isFirstUse: boolean): void {
    const [stats, last] = [lstatSync(path), this.stamps.get(path)];
    const isUntouched = last?.digest !== undefined && last.mtimeMs === stats.mtimeMs;
    if (!stats.isFile() || (isUntouched && !isRenewed)) return;
    const digest = digestOf(readFileSync(path));
    // Python compares whole seconds.
    const later = Math.max(Date.now(), (Math.floor((last?.mtimeMs ?? 0) / 1000) + 1) * 1000);
    const time = last?.digest === digest && !isRenewed ? last.mtimeMs : later;
    if (!isFirstUse) utimesSync(path, stats.atime, time / 1000);
    this.stamps.set(path, { digest, mtimeMs: lstatSync(path).mtimeMs });
  }

  private moveCacheFolders(root: string, direction: 'in' | 'out'): void {
    const { folderName } = this.caches;
    if (!folderName) return;
    for (const folder of new Set(this.stamped.map(dirname))) {
      const inside = join(root, folder, folderName);
      const outside = join(this.kept, digestOf(folder));
      const [from, to] = direction === 'in' ? [outside, inside] : [inside, outside];
      // Where the move fails, the tool only does its work again.
      if (existsSync(from)) orUndefined(() => renameSync(from, to));
    }
  }
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
