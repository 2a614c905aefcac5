import type { LineRange } from '../model/change.js';
import type { Store } from './store.js';
/** The commit that last changed a line, and the file's path there and in that commit's parent. */
export interface Attribution {
    commit: string;
    path: string;
    previous?: {
        commit: string;
        path: string;
    };
}
export interface BlameRequest {
    commit: string;
    path: string;
    ranges: readonly LineRange[];
    /** Flags of `git blame`, such as -w. */
    flags: readonly string[];
}
/** One entry for each commit that the lines are blamed on. */
export declare function blameLines(store: Store, { commit, path, ranges, flags }: BlameRequest): Promise<Attribution[]>;
