import type { LineRange } from '../model/change.js';
import type { Tree } from '../model/tree.js';
/** A test file worth running, and the signs of which of its tests are meant. */
export interface CandidateFile {
    file: string;
    /** Titles that the user asked for. When there are any, no other test counts. */
    names: string[];
    /** Lines that the change adds or edits. */
    changedLines: LineRange[];
    /** Changed data files that it reads. */
    dataFiles: string[];
}
/** The test files that read a data file or helper: those that name the most of its path. */
export declare function readersOf(path: string, tree: Tree, testFiles: readonly string[]): string[];
/** Those of a file's tests that the change seems to be about. `source` is the file at the fix. */
export declare function touchedTests(candidate: CandidateFile, source: string, names: readonly string[]): string[];
/** The tests that a person means by `wanted`: by full name, title or suite, or failing that by a part. */
export declare function testsNamed(wanted: string, names: readonly string[]): string[];
