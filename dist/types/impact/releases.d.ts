import type { HuntContext } from '../context/context.js';
import { type Refs } from '../git/refs.js';
export interface Origin {
    /** The commits that brought the bug in, or the oldest where it was seen. */
    commits: readonly string[];
    /** Whether they are the cause, so that a copy of one has the bug too. */
    isCause: boolean;
    /** Where the test was seen to fail, and whether the change then cures it. */
    start: string;
    isFixed: boolean;
}
/** The repository's release tags and branches, read once for all findings of a hunt. */
export declare class Releases {
    private readonly context;
    private knownRefGraph;
    private knownFixEchoes;
    constructor(context: HuntContext);
    /** Reads now what an answer will need. It never rejects: a failure shows when the answer is asked for. */
    readAhead(): Promise<void>;
    /** Those that have the bug and not the fix. */
    affectedBy({ commits, isCause, start, isFixed }: Origin): Promise<Refs>;
    private refGraph;
    private fixEchoes;
    private readRefGraph;
    private echoesOf;
    /** A change of several commits cures the bug once its last edit of the fixed files is in. */
    private echoesOfFix;
}
