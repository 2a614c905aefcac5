import type { Recipe } from '../ecosystems/ecosystem.js';
import type { StageRecord, TestId } from '../model/result.js';
import type { SnapshotFolder, Stop } from '../snapshots/snapshot.js';
import type { TestSide } from '../transplant/test-side.js';
import type { FileResults } from '../verdict/file-results.js';
import type { Bug, TestResult } from '../verdict/judge.js';
/** A test to watch for. `bug` is set once the base has shown how it fails. */
export interface Target extends TestId {
    selector: string[];
    bug?: Bug | undefined;
}
/** One run of the test files in one snapshot. */
export interface TestRun {
    files: Map<string, FileResults>;
    /** Set when the snapshot never got as far as running. */
    stop?: Stop | undefined;
    stages: StageRecord[];
    /** What the recipes that were tried and set aside took. */
    secondsInVain?: number | undefined;
    /** Other tests ran at the same time. */
    ranBesideOthers?: boolean | undefined;
    /** It was made by an earlier hunt. */
    isCached?: boolean | undefined;
    /** It lists the tests as they were at an earlier push, and says nothing about this one. */
    isOutdated?: boolean | undefined;
}
export interface RunRequest {
    files: readonly string[];
    targets: readonly Target[];
    titles: readonly string[] | undefined;
    /** Whether to ask the runner for the targets alone. */
    filtered: boolean;
    timeLimitMs: number;
    isTestSide: TestSide;
}
export declare function resultIn(run: TestRun, { file, name }: TestId): TestResult;
export declare function secondsOf({ stages, secondsInVain }: TestRun): number;
export declare function reportedTests(run: TestRun): Target[];
export declare function runRun(snapshot: SnapshotFolder, recipe: Recipe, request: RunRequest): Promise<TestRun>;
