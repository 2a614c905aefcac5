import type { Store } from '../git/store.js';
/** Hands the files of a finished snapshot on to the next, so that only those that differ are written. */
export declare class Checkouts {
    private readonly store;
    private readonly folder;
    private readonly fileCount;
    private readonly origins;
    private readonly spares;
    constructor(store: Store, folder: string, fileCount: number);
    /** Fills the empty folder `root`. Resolves with a sentence on each part that could not be had. */
    fill(root: string, commit: string, sharing: 'shared' | 'fresh', signal: AbortSignal): Promise<string[]>;
    /** Takes the files away, if they can serve again. */
    release(root: string): void;
    private reuse;
}
