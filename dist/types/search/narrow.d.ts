import type { Frontier } from './frontier.js';
import { type Node } from './graph.js';
import { type SearchState } from './state.js';
/** What to probe next to shrink a frontier. Empty when nothing more is worth a probe. */
export declare function narrow(state: SearchState, frontier: Frontier): Node[];
/** Commits that fail unlike the bug, with no suspect among their parents. */
export declare function firstFailures(state: SearchState, { blocked, suspects, bounded }: Frontier): Node[];
