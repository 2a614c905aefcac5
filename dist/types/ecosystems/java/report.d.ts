import type { FileReport } from '../../model/test-run.js';
export interface ReportContext {
    /** The snapshot's absolute path. */
    root: string;
    /** Where the snapshot has the source of a class, given the name of its file. */
    sourceOf(className: string, fileName: string): string | undefined;
    isTestSide(path: string): boolean;
}
export declare function readReport(text: string, context: ReportContext): FileReport;
