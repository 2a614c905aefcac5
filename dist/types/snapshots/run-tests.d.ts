import type { Recipe } from '../ecosystems/ecosystem.js';
import type { TestSide } from '../transplant/test-side.js';
import { type FileResults } from '../verdict/file-results.js';
import type { SnapshotFolder } from './snapshot.js';
export interface FileRunRequest {
    file: string;
    selectors: string[][] | undefined;
    titles: readonly string[] | undefined;
    timeLimitMs: number;
    isTestSide: TestSide;
}
/** Runs one test file in a prepared snapshot and reads the runner's own report. */
export declare function runTestFile(snapshot: SnapshotFolder, recipe: Recipe, request: FileRunRequest): Promise<FileResults & {
    log: string;
}>;
