import { type Span } from './diff.js';
import type { Store } from './store.js';
/** Fills `folder` with a real checkout of `commit`. Resolves with a sentence on each part that could not be had. */
export declare function checkOut(store: Store, commit: string, folder: string, signal: AbortSignal): Promise<string[]>;
/** Overwrites `paths` in a checkout with their versions from `commit`. */
export declare function copyFromCommit(folder: string, commit: string, paths: readonly string[]): Promise<void>;
/** Applies the fix to `paths` of an older checkout, file by file. Resolves with the files that took it. */
export declare function applyFix(store: Store, span: Span, paths: readonly string[], folder: string): Promise<string[]>;
