import type { FailureStage, Recipe } from '../ecosystems/ecosystem.js';
import { type Target, type TestRun } from './test-run.js';
/** One recipe's try at a commit. */
export interface Attempt {
    runs: TestRun[];
    recipe: Recipe | undefined;
    /** Its place among the snapshot's recipes. */
    rung: number;
    /** Set when another recipe might do better. */
    stuckAt: FailureStage | undefined;
    others: Recipe[];
}
/** Undefined when the round tells something about a test, or when another recipe would only hang again. */
export declare function setbackIn(run: TestRun, targets: readonly Target[]): FailureStage | undefined;
export declare function timedOut(run: TestRun, watched: readonly Target[]): boolean;
export declare function symptomsIn([run]: readonly TestRun[], targets: readonly Target[]): string;
export declare function hasRun({ stuckAt }: Pick<Attempt, 'stuckAt'>): boolean;
export declare function improvesOn(earlier: Attempt, next: Attempt, targets: readonly Target[]): boolean;
