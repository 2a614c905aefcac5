import type { CommitInfo, Probe, Stage, TestId } from '../model/result.js';
import { type Ancestor } from './ancestors.js';
export interface ReplayInput {
    fix: string;
    commitInfo: Record<string, CommitInfo>;
    probes: readonly Probe[];
    /** Without one, each ancestor counts for the test that got furthest there. */
    test?: TestId;
}
export interface Stop {
    stage: Stage;
    cause: string;
}
/** What became of a test in one ancestor. With no `stop`, it ran to a pass or a failure. */
export interface Replay extends Ancestor {
    stop?: Stop;
}
export interface Replays {
    ancestors: Ancestor[];
    /** Newest first. */
    replays: Replay[];
}
export declare const STAGES: readonly Stage[];
export declare function replaysOf({ fix, commitInfo, probes, test }: ReplayInput): Replays;
/** Parallel runs and shards finish in any order. This gives one: the replays last, newest first. */
export declare function withReplaysByDate({ fix, commitInfo, probes }: ReplayInput): Probe[];
export declare function gotPast(replay: Replay, stage: Stage): boolean;
