import type { FileReport } from '../../model/test-run.js';
import type { TestSide } from '../../transplant/test-side.js';
/** Reads what shims/firstfail_report.py wrote. A run that loaded another copy of the project has no results. */
export declare function readReport(text: string, isTestSide: TestSide): FileReport;
