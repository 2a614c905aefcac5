import { type FileReport } from '../model/test-run.js';
import type { Sighting } from './judge.js';
import { type FailureContext } from './signature.js';
/** What one run of a file showed. */
export interface FileSightings {
    tests: Map<string, {
        selector: string[];
        sighting: Sighting;
    }>;
    /** What holds for any test that the report leaves out. */
    unreported: Sighting;
}
export interface RunEnding {
    exitCode: number | undefined;
    timedOut: boolean;
    log: string;
}
export declare function sightingsOf(report: FileReport, ending: RunEnding, context: FailureContext): FileSightings;
/** The part of a command's output that most likely says what went wrong. */
export declare function errorIn(log: string): string;
