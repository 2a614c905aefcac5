import { type Node } from './graph.js';
import { type SearchState } from './state.js';
/**
 * The unprobed commit whose ancestors hold closest to half the weight of `region` (oldest first), or one
 * that comes near and has its dependencies installed already.
 * Weighing every commit's ancestors is quadratic, so only a few near the running median are weighed.
 */
export declare function halve(state: SearchState, region: readonly Node[]): Node | undefined;
/** A run of unprobed commits, with the probed ones on either side. */
export interface Gap {
    older: Node | undefined;
    nodes: Node[];
    newer: Node | undefined;
}
export declare function gapsIn(state: SearchState, region: readonly Node[]): Gap[];
/** A commit in the middle of the heaviest unprobed run. */
export declare function splitHeaviestGap(state: SearchState, region: readonly Node[]): Node | undefined;
