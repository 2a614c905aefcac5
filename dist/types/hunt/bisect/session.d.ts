import type { HuntContext } from '../../context/context.js';
import type { Probe } from '../../model/result.js';
import type { Prober } from '../../probe/prober.js';
import type { AppliedRecipe, ProbeRequest } from '../../probe/request.js';
import { type Judgement } from '../../verdict/judge.js';
import type { SearchSpace } from './search-space.js';
import type { TestHistory } from './test-history.js';
/** Probes commits for tests that start from the same commit. One run of a snapshot serves them all. */
export declare class BisectSession {
    readonly context: HuntContext;
    readonly prober: Prober;
    readonly space: SearchSpace;
    readonly tests: readonly TestHistory[];
    /** The trails that are still being followed. */
    active: readonly TestHistory[];
    private readonly visited;
    private readonly reconsidered;
    private readonly trials;
    private readonly fromMainRoot;
    private readonly lookahead;
    private sameTrees;
    constructor(context: HuntContext, prober: Prober, space: SearchSpace, tests: readonly TestHistory[]);
    /** Probes the commits, up to `jobs` at once, and adds the runs to every active trail. */
    observe(commits: readonly string[], purpose: Probe['purpose'], runs?: number, confirms?: readonly string[]): Promise<void>;
    /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
    retrace(test: TestHistory): Promise<void>;
    /** Learns the outcome of the first of `wanted`. Spare jobs start on the others, and then on the `guesses`. */
    search(wanted: readonly string[], guesses: () => readonly string[]): Promise<void>;
    stopLookingAhead(): Promise<void>;
    /**
     * When a run contradicts one that was doubtful or borrowed, all such are forgotten and no more are made.
     * Resolves with whether that was so.
     */
    dropShortcuts(): Promise<boolean>;
    /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
    trial(test: TestHistory, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement>;
    recipeAt(commit: string): AppliedRecipe | undefined;
    isFirstVisit(place: string): boolean;
    /** Probes a commit anew with its last resorts, once. Resolves with whether there were any left to try. */
    reconsider(commit: string): Promise<boolean>;
    private isControl;
    private requestFor;
    /** A commit with the same relevant files, where every test was seen to pass or to show its bug. */
    private lenderFor;
    private record;
    /** An imported history fails every test for want of the project, and an exit code cannot say so. */
    private lacksProject;
}
