import type { Store } from '../../git/store.js';
/** Finds commits that are equal in every file that is relevant. */
export declare class SameTrees {
    private readonly store;
    private readonly isRelevant;
    private readonly digests;
    constructor(store: Store, isRelevant: (path: string) => boolean);
    firstLike(commit: string, others: readonly string[]): Promise<string | undefined>;
    private digestAt;
}
