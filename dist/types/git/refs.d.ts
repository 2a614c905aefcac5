import type { Store } from './store.js';
export interface Ref {
    name: string;
    commit: string;
}
export interface Refs {
    /** Oldest first. */
    tags: Ref[];
    branches: Ref[];
}
/**
 * The tags, and the branches that `isWanted`. A shallow clone has hardly any, so its remote's are fetched
 * into the store. Resolves with a sentence when they cannot be had.
 */
export declare function readRefs(store: Store, isWanted: (branch: string) => boolean, signal: AbortSignal): Promise<Refs | string>;
