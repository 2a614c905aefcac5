import type { CommitInfo } from '../model/result.js';
export interface Ancestor {
    commit: string;
    /** Its place when all ancestors are ordered by date, newest first, the fix being 0. */
    position: number;
    /** Days before the fix. A clock that ran ahead counts as 0. */
    days: number;
}
/** The ancestors of `fix` that `commitInfo` knows, newest first. */
export declare function ancestorsByDate(fix: string, commitInfo: Record<string, CommitInfo>): Ancestor[];
