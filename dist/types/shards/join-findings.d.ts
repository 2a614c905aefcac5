import type { Finding, HuntResult } from '../model/result.js';
/**
 * The findings of a replay that was split into shards. Each shard searched and confirmed on its own, so
 * they differ only where one shard's part of the replay overturned the search.
 */
export declare function joinFindings(shards: readonly HuntResult[]): Finding[];
