import { type Node } from './graph.js';
import { type SearchState } from './state.js';
/** The commits that the search is likeliest to ask for after `node`, whether that passes or fails. */
export declare function guessesAfter(state: SearchState, node: Node, count: number): Node[];
