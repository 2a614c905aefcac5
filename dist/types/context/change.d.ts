import type { Span } from '../git/diff.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { type TestSide } from '../transplant/test-side.js';
import type { HuntOptions } from './options.js';
/** The change under study. With uncommitted work, `fix` is a private commit on top of `head`. */
export interface Change extends Span {
    head: string;
}
type Revisions = Pick<HuntOptions, 'fix' | 'base' | 'target'>;
export declare function resolveRevision(store: Store, revision: string): Promise<string>;
/** The committed change. It has no base, and so is undefined, when the fix is a root commit. */
export declare function committedChange(store: Store, head: string, options: Revisions): Promise<Change | undefined>;
/** The change with the working tree on top, when that holds changed tests. */
export declare function uncommittedChange(store: Store, head: string, options: Revisions, isTestSide: TestSide): Promise<Change | undefined>;
export declare function noBaseError(store: Store): UsageError;
export declare const DEEPEN_ADVICE = "Run `git fetch --unshallow`, or set `fetch-depth: 0` on actions/checkout.";
export {};
