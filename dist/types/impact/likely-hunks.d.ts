import type { Excerpt } from '../model/impact.js';
export interface HunkClues {
    /** The fix's patch. Empty with no fix. */
    fixPatch: string;
    /** The fixed or loaded files, under every name that they have had. */
    paths: readonly string[];
    isProduction(path: string): boolean;
}
/** The parts of a commit's patch that are most like the fix: lines that it undoes, then its files and words. */
export declare function likelyHunks(patch: string, { fixPatch, paths, isProduction }: HunkClues): Excerpt[];
