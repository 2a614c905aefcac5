import type { CommitInfo } from '../model/result.js';
import type { Store } from './store.js';
export interface History {
    get(commit: string): CommitInfo | undefined;
    has(commit: string): boolean;
    keys(): Iterable<string>;
}
/** Every commit that `tips` reach, read once so that all later questions are answered in memory. */
export declare function readHistory(store: Store, tips: readonly string[]): Promise<History>;
/** For each commit that was cherry-picked, or is a cherry-pick, its other versions. */
export declare function findCherryPicks(store: Store, tip: string): Promise<Map<string, string[]>>;
export declare function mergeBase(store: Store, a: string, b: string): Promise<string | undefined>;
/** The file's bytes as text, or undefined when the commit has no such file. */
export declare function readFileAt(store: Store, commit: string, path: string): Promise<string | undefined>;
/** When any of `paths` last changed, as of `commit`. */
export declare function lastChangeDate(store: Store, commit: string, paths: readonly string[]): Promise<string>;
/** From each path of a commit to its mode and content id. */
export declare function listTree(store: Store, commit: string): Promise<Map<string, string>>;
export declare function holdsAnyOf(store: Store, commit: string, paths: readonly string[]): Promise<boolean>;
export declare function orNothing<T>(answer: Promise<T>): Promise<T | undefined>;
