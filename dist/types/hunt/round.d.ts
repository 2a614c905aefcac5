import type { Recipe } from '../ecosystems/ecosystem.js';
import type { StageRecord, TestId } from '../model/result.js';
import type { SnapshotFolder, Stop } from '../snapshots/snapshot.js';
import type { TestSide } from '../transplant/test-side.js';
import type { Bug, Sighting } from '../verdict/judge.js';
import type { FileSightings } from '../verdict/sightings.js';
/** A test to watch for. `bug` is set once the base has shown how it fails. */
export interface Target extends TestId {
    selector: string[];
    bug?: Bug | undefined;
}
/** One run of the test files in one snapshot. */
export interface Round {
    files: Map<string, FileSightings>;
    /** Set when the snapshot never got as far as running. */
    stop?: Stop | undefined;
    stages: StageRecord[];
    /** What the recipes that were tried and set aside took. */
    secondsInVain?: number | undefined;
    /** Other tests ran at the same time. */
    hadCompany?: boolean | undefined;
    /** It was made by an earlier hunt. */
    isCached?: boolean | undefined;
    /** It lists the tests as they were at an earlier push, and says nothing about this one. */
    isOutdated?: boolean | undefined;
}
export interface RoundRequest {
    files: readonly string[];
    targets: readonly Target[];
    titles: readonly string[] | undefined;
    /** Whether to ask the runner for the targets alone. */
    filtered: boolean;
    timeLimitMs: number;
    isTestSide: TestSide;
}
export declare function sightingIn(round: Round, { file, name }: TestId): Sighting;
export declare function secondsOf({ stages, secondsInVain }: Round): number;
export declare function reportedTests(round: Round): Target[];
export declare function runRound(snapshot: SnapshotFolder, recipe: Recipe, request: RoundRequest): Promise<Round>;
