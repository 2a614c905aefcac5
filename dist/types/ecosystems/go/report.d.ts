import type { FileReport, Frame } from '../../model/test-run.js';
/** How the paths that Go prints relate to the files at the fix. */
export interface Places {
    /** Undefined for a file outside the project. */
    pathOf(printed: string): string | undefined;
    lineAt(frame: Frame): string;
}
/** Reads the events of test2json. */
export declare function readGoReport(output: string, places: Places): FileReport;
