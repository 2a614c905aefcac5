import { type Node } from './graph.js';
import { type SearchState } from './state.js';
/** An oldest known failure, with the commits that could have caused it. */
export interface Frontier {
    failure: Node;
    /** The failure and its ancestors that no pass has cleared, oldest first. */
    suspects: Node[];
    /** The suspects that were probed and neither passed nor showed the bug. */
    blocked: Node[];
    /** Whether a pass clears any ancestor. */
    bounded: boolean;
    /** The uncleared failure that led here. It differs when a parent failed although a descendant passes. */
    entry: Node;
}
/**
 * One frontier for each branch on which the bug is known to have appeared. A pass clears all its
 * ancestors, failing ones too: that is what makes the latest break win over an older one.
 */
export declare function locateFrontiers(state: SearchState): Frontier[];
