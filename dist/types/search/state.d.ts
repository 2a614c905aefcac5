import type { Outcome } from '../model/result.js';
import type { CommitGraph, Node } from './graph.js';
export interface Observation {
    outcome: Outcome;
    /** Equal for commits that fail, or are untestable, in the same way. */
    symptom: string;
    /** The test names something that the commit does not have. */
    lacksApi?: boolean;
}
/** Where the bug probably came from. This orders the probes and never excludes a commit. */
export interface Prior {
    /** A positive weight for every node. */
    weights: Float64Array;
    /** Equal for the nodes that are likely to have the same dependencies. */
    installs: Int32Array;
    /** Commits that changed the fixed lines or those around them, likeliest first. */
    nearFix: readonly Node[];
    /** Commits that changed a fixed or loaded file, likeliest first. */
    sameFile: readonly Node[];
}
/** All that the search knows. The graph's tip is taken to fail. */
export interface SearchState {
    graph: CommitGraph;
    prior: Prior;
    observations: ReadonlyMap<Node, Observation>;
}
export declare function outcomeAt(state: SearchState, node: Node): Outcome | undefined;
export declare function unprobed(state: SearchState, nodes: readonly Node[]): Node[];
export declare function withOutcome(state: SearchState, outcome: Outcome): Node[];
export declare function weightOf(state: SearchState, nodes: readonly Node[]): number;
