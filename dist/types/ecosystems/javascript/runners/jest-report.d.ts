import type { FileReport } from '../../../model/test-run.js';
/** Reads jest's JSON report, which vitest writes too. */
export declare function readJestReport(report: string | undefined, testPath: string): FileReport;
