import type { Box } from '../model/impact.js';
import type { Outcome } from '../model/result.js';
import { type CommitGraph, type Node } from './graph.js';
export interface Scene {
    /** Its tip is the fix. */
    graph: CommitGraph;
    /** Where the test is known to fail: the base, or the tip when there is no fix. */
    start: Node;
    /** Each of these gets a box of its own. */
    landmarks: ReadonlyMap<Node, Box['role']>;
    oldestFailures: readonly Node[];
    candidates: readonly Node[];
    runs: ReadonlyMap<Node, Outcome>;
}
/** Folds the commits from the oldest landmarks up to the tip into a few boxes, newest first. */
export declare function foldHistory(scene: Scene): Box[];
