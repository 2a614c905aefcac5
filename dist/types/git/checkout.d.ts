import { type Span } from './diff.js';
import type { Store } from './store.js';
/** Fills `folder` with a real checkout of `commit`. Resolves with a sentence on each part that could not be had. */
export declare function checkOut(store: Store, commit: string, folder: string, signal: AbortSignal): Promise<string[]>;
/**
 * Turns a used checkout of `from`, with its original index, into a clean one of `to`. Resolves with false
 * where a file that both have might be written differently, or where there are submodules.
 */
export declare function moveCheckout(folder: string, from: string, to: string, signal: AbortSignal): Promise<boolean>;
/** Overwrites `paths` in a checkout with their versions from `commit`. */
export declare function copyFromCommit(folder: string, commit: string, paths: readonly string[]): Promise<void>;
/** Applies the fix to an older checkout, file by file. `paths` maps each to its path there. Resolves with those that took it. */
export declare function applyFix(store: Store, span: Span, paths: ReadonlyMap<string, string>, folder: string): Promise<string[]>;
