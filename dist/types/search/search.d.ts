import { type Node } from './graph.js';
import { type SearchState } from './state.js';
export type Conclusion = 
/** Each of these fails, and every parent was seen to pass. */
{
    kind: 'boundary';
    commits: Node[];
} | {
    kind: 'range';
    /** Likeliest first. */
    commits: Node[];
    failures: Node[];
    lastPasses: Node[];
    /** Commits that fail unlike the bug, with every parent seen to pass. */
    firstFailures: Node[];
    blocked: Node[];
} | {
    kind: 'never-passed';
    failure: Node;
};
/** The commits to probe next, best first. Empty when the search is over. */
export declare function nextProbes(state: SearchState): Node[];
/** The best answer from what has been observed. It may be asked for at any moment. */
export declare function conclude(state: SearchState): Conclusion;
/** Parents of an oldest failure that were probed and neither passed nor showed the bug. */
export declare function skipBoundaries(state: SearchState): {
    failure: Node;
    parent: Node;
}[];
export declare function countSuspects(state: SearchState): number;
