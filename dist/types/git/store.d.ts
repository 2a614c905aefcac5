import { type Clone } from './clone.js';
import { type GitOptions } from './run-git.js';
/** Where history that the clone lacks is fetched from. It goes to a private store, not into the clone. */
export interface Remote {
    /** By default, the URL of the clone's `origin`. */
    url?: string;
    /** The value of an HTTP Authorization header. Only `git fetch` sees it. */
    authorization?: string;
}
/** A private repository over the clone's objects. Whatever must be fetched or written goes here. */
export declare class Store {
    readonly clone: Clone;
    readonly gitDir: string;
    private readonly remote;
    /** Why the last fetch failed. */
    fetchProblem: string | undefined;
    private readonly url;
    constructor(clone: Clone, gitDir: string, remote?: Remote);
    git(args: readonly string[], options?: GitOptions): Promise<string>;
    get shallowEdges(): string[];
    /** Makes `folder` an empty repository that can check out any commit of the store. */
    lendTo(folder: string): void;
    /** Fetches the rest of a shallow history, and those of `wanted` that are full ids of absent commits. */
    complete(wanted: readonly string[], signal: AbortSignal): Promise<void>;
    /** Resolves with what went wrong, if anything. */
    private fetch;
    askRemote(command: readonly string[], refs: readonly string[], signal: AbortSignal): Promise<{
        output?: string;
        problem?: string;
    }>;
    /** Records the working tree's versions of `paths` as a commit on top of `head`. */
    commitWorkingTree(head: string, paths: readonly string[]): Promise<string>;
    private sharedSettings;
}
