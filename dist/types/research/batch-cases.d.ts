export interface Case {
    /** Its place among the table's cases, from 1. */
    number: number;
    repo: string;
    fix: string;
    testFile: string;
    testName: string;
    /** Somebody's answer, and the bug's id and report, as BIC-RT has them. */
    label?: string;
    bug?: string;
    bugReport?: string;
    /** Why the row cannot be trusted as it was read. */
    fault?: string;
}
export declare function parseCases(bytes: Uint8Array, source: string): Case[];
