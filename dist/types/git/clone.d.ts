/** The user's repository. It is only ever read. */
export interface Clone {
    /** The top of the working tree, or the git folder of a bare repository. */
    root: string;
    bare: boolean;
    gitDir: string;
    objectFormat: string;
    /** Commits whose parents the clone lacks. */
    shallowEdges: string[];
    originUrl: string | undefined;
    /** Settings that a copy needs in order to check out the same files. */
    settings: [key: string, value: string][];
}
export declare function openClone(folder: string): Promise<Clone>;
export declare function readShallowEdges(gitDir: string): string[];
export declare function resolveCommit(directory: string, revision: string): Promise<string | undefined>;
/** The tip of the remote's default branch, as last fetched. */
export declare function defaultBranchTip(clone: Clone): Promise<string | undefined>;
/** Paths that differ from HEAD in the working tree, untracked ones included. */
export declare function uncommittedPaths(clone: Clone): Promise<string[]>;
