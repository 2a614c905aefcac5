import type { FileReport } from '../../model/test-run.js';
export declare function readJunit(xml: string): FileReport;
