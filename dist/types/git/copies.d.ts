import type { Span } from './diff.js';
import type { Store } from './store.js';
export interface CopiesAndReverts {
    /** Cherry-picks, rebased and squashed versions, and reverts of a revert. */
    copies: string[];
    reverts: string[];
}
export interface CopyRequest {
    span: Span;
    /** The commit that stands for the change in other commits' messages. */
    commit: string;
    /** The production files that it changes. A changelog seldom survives a cherry-pick unedited. */
    paths: readonly string[];
    tips: readonly string[];
}
/** The commits under `tips` that repeat or undo a change, going by their patches and their messages. */
export declare function findCopiesAndReverts(store: Store, { span, commit, paths, tips }: CopyRequest): Promise<CopiesAndReverts>;
