import { type FileReport } from '../model/test-run.js';
import type { TestResult } from './judge.js';
import { type FailureContext } from './signature.js';
/** What one run of a file showed. */
export interface FileResults {
    tests: Map<string, {
        selector: string[];
        result: TestResult;
    }>;
    /** What holds for any test that the report leaves out. */
    unreported: TestResult;
}
export interface RunEnding {
    exitCode: number | undefined;
    timedOut: boolean;
    log: string;
}
export declare function fileResultsOf(report: FileReport, ending: RunEnding, context: FailureContext): FileResults;
/** The part of a command's output that most likely says what went wrong. */
export declare function errorIn(log: string): string;
