import type { Frontier } from './frontier.js';
import { type Node } from './graph.js';
import { type SearchState } from './state.js';
/**
 * Bisection assumes that the bug appeared once and stayed. These probes look for the cases where it
 * did not: a passing window that was stepped over, or a second branch with the same bug.
 * They are spot checks: only a replay of every ancestor rules those out.
 */
export declare function audit(state: SearchState, frontiers: readonly Frontier[]): Node[];
