import { type CommitGraph } from './graph.js';
import type { Prior } from './state.js';
/** Commits by how close they came to what the fix changed, and to the test. */
export interface Hints {
    fixedLines: readonly string[];
    nearbyLines: readonly string[];
    fixedFiles: readonly string[];
    /** The production files that the test imports. */
    loadedFiles: readonly string[];
    testFiles: readonly string[];
    anySource: readonly string[];
    /** These may change what has to be installed. */
    manifests: readonly string[];
}
export declare const NO_HINTS: Hints;
export declare function buildPrior(graph: CommitGraph, hints: Hints): Prior;
