import type { FileReport } from '../../model/test-run.js';
export declare function readTap(tap: string): FileReport;
