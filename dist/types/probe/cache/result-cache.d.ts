import type { ProbeRequest, ProbeResult } from '../request.js';
import { type TestRun } from '../test-run.js';
import type { Conditions } from './conditions.js';
/** The answers that earlier hunts got for one suite. With no `conditions`, nothing is kept. */
export declare class ResultCache {
    private conditions;
    private readonly disk;
    /** One run must not count as two, so a hunt reads an entry once, and never one of its own. */
    private readonly used;
    private lendsListings;
    private generation;
    private searched;
    constructor(conditions: Conditions | undefined);
    /** `manner`: how the prober runs this commit, beyond what the request says. */
    recall(request: ProbeRequest, manner: unknown): Promise<ProbeResult | undefined>;
    holds(request: ProbeRequest, manner: unknown): Promise<boolean>;
    /** The commits that searches have run under these conditions. */
    searchedCommits(): Promise<Set<string>>;
    /** For a hunt that forgets its runs, and lists the tests anew. */
    startOver(): void;
    /** `allRounds` are those of every recipe that was tried. */
    keep(request: ProbeRequest, manner: unknown, answer: ProbeResult, allRuns: readonly TestRun[]): Promise<void>;
    /** For when runs disagree. Every entry of this suite is then passed over, by later hunts too. */
    discard(): Promise<void>;
    private entryAt;
    private keyOfSearched;
    private keyOf;
    private carriedBy;
}
export declare function trimResults(): Promise<void>;
