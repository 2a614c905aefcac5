import type { Shard } from '../model/result.js';
/** One shard's output, with the name to call it by in an error. */
export interface Part<Content> {
    source: string;
    content: Content;
}
/** Deals the items out in turn, so that each shard gets some of the slow stretches. */
export declare function shareOf<Item>(items: readonly Item[], shard: Shard | undefined): Item[];
export declare function checkShard(shard: Shard | undefined): void;
/**
 * Checks that the parts are all the shards of one job, and puts them in order.
 * `identity` gives what they must have in common, under names fit for an error.
 */
export declare function wholeSet<Content extends {
    shard?: Shard;
}>(parts: readonly Part<Content>[], identity: (content: Content) => Record<string, unknown>): [Content, ...Content[]];
