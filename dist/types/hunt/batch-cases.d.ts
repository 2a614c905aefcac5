export interface Case {
    /** Its place among the table's cases, from 1. */
    number: number;
    repo: string;
    fix: string;
    testFile: string;
    testName: string;
    /** Why the row cannot be trusted as it was read. */
    fault?: string;
}
export declare const LARGEST_TABLE_BYTES: number;
/** Reads a table of cases, as a script, an editor or a spreadsheet saves it. */
export declare function parseCases(bytes: Uint8Array, source: string): Case[];
