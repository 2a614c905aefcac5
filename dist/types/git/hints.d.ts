import type { Hints } from '../search/prior.js';
import { type Span } from './diff.js';
import type { Store } from './store.js';
export interface HintRequest {
    /** The commit that the search starts from. */
    tip: string;
    /** The fixed files or, with no fix, those that the test loads. */
    files: readonly string[];
    /** The fix, whose base is `tip`. */
    span?: Span;
    loadedFiles: readonly string[];
    testFiles: readonly string[];
    isRelevant(path: string): boolean;
}
/** `names` are the files' paths, the former ones included. */
export declare function findHints(store: Store, request: HintRequest): Promise<Hints & {
    names: string[];
}>;
