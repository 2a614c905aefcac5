import type { ChangedFile, Hunk } from '../model/change.js';
import type { Store } from './store.js';
export interface Span {
    base: string;
    fix: string;
}
export declare function changedFiles(store: Store, { base, fix }: Span): Promise<ChangedFile[]>;
export declare function patchOf(store: Store, { base, fix }: Span, path: string, context: number): Promise<string>;
/** The patch for people to read. Empty when it is too large for that. */
export declare function patchBetween(store: Store, { base, fix }: Span, paths?: readonly string[]): Promise<string>;
export declare function hunksOf(store: Store, span: Span, path: string): Promise<Hunk[]>;
/** From a path in `from` to its path in `to`, for each file that git sees as moved. */
export declare function movesBetween(store: Store, from: string, to: string): Promise<Map<string, string>>;
/** Every name that a file has had, up to `commit`. */
export declare function formerNames(store: Store, commit: string, path: string): Promise<string[]>;
