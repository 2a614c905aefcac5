import { type CommitGraph, type Node } from '../search/graph.js';
/** The commits that changed whether the bug is there, on any branch. */
export interface BugChanges {
    /** The culprit, its copies, and commits seen to fail. */
    brings: readonly Node[];
    /** The fix, its copies, and reverts of the culprit. */
    cures: readonly Node[];
    /** Reverts of the fix. They bring the bug back only where it had been. */
    restores: readonly Node[];
}
/** Tells whether a commit has the bug: the latest turns among its ancestors decide, and a cure wins a tie. */
export declare function bugSpread(graph: CommitGraph, { brings, cures, restores }: BugChanges): (node: Node) => boolean;
