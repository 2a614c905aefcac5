import type { CommitGraph } from './graph.js';
import type { Prior } from './state.js';
/** Commits by how close they came to what the fix changed. */
export interface Leads {
    fixedLines: readonly string[];
    nearbyLines: readonly string[];
    fixedFiles: readonly string[];
    anySource: readonly string[];
}
export declare const NO_LEADS: Leads;
export declare function buildPrior(graph: CommitGraph, leads: Leads): Prior;
