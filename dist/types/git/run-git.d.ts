export declare class GitError extends Error {
    readonly name: string;
}
export interface GitOptions {
    input?: string;
    /** Settings for this call. They travel in the environment, so a secret stays out of the process list. */
    config?: Record<string, string>;
    env?: Record<string, string>;
    signal?: AbortSignal;
}
/** The one function that starts git. Resolves with its standard output. */
export declare function runGit(directory: string, args: readonly string[], options?: GitOptions): Promise<string>;
/** For questions where git says "no" by failing. */
export declare function askGit(directory: string, args: readonly string[], options?: GitOptions): Promise<string | undefined>;
export declare function splitOutput(output: string | undefined, separator?: string): string[];
