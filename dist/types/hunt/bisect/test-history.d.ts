import type { Outcome } from '../../model/result.js';
import type { Target } from '../../probe/test-run.js';
import { type Bug, type Judgement, type TestResult } from '../../verdict/judge.js';
import { type Settlement } from '../../verdict/repeats.js';
/**
 * A `doubtful` run was made beside others or by an earlier hunt. A `borrowed` one was made at another commit,
 * which has the same relevant files. Both give way when a plain run contradicts them.
 */
export type RunKind = 'plain' | 'replay' | 'doubtful' | 'borrowed';
/** One regression test, and every run of it. */
export declare class TestHistory implements Target {
    readonly start: string;
    readonly fix: string | undefined;
    readonly file: string;
    readonly name: string;
    readonly selector: string[];
    bug: Bug | undefined;
    /** Above 1 once the bug is known to show only some of the time. */
    passesNeeded: number;
    /** Commits that were run again in a fresh snapshot. */
    readonly confirmed: Set<string>;
    private readonly runs;
    /** `start` is where the test is known to fail; `fix` is where it passes, if anywhere. */
    constructor(target: Target, start: string, fix: string | undefined);
    record(commit: string, result: TestResult, kind?: RunKind): void;
    /** For when the commit is to be run in another way. */
    forget(commit: string): void;
    get commits(): string[];
    resultsAt(commit: string): TestResult[];
    hasRunsAt(commit: string, ...kinds: RunKind[]): boolean;
    judgementsAt(commit: string): Judgement[];
    settlementAt(commit: string): Settlement;
    /** What the runs at a commit amount to. Undefined while there are none, or too few. */
    judgementAt(commit: string): Judgement | undefined;
    /** Replays are left out, so that the count does not depend on which shard a commit fell to. */
    countRuns(commit: string, outcome: Outcome): number;
}
