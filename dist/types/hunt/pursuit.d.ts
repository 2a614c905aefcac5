import type { Probe } from '../model/result.js';
import { type Judgement } from '../verdict/judge.js';
import type { Case } from './case.js';
import type { ProbeRequest, Treatment } from './probe-request.js';
import type { Prober } from './prober.js';
import type { Terrain } from './terrain.js';
import type { Trail } from './trail.js';
/** Probes commits for tests that start from the same commit. One run of a snapshot serves them all. */
export declare class Pursuit {
    readonly theCase: Case;
    readonly prober: Prober;
    readonly terrain: Terrain;
    readonly trails: readonly Trail[];
    /** The trails that are still being followed. */
    active: readonly Trail[];
    private readonly visited;
    private readonly reconsidered;
    private readonly trials;
    private readonly fromMainRoot;
    private readonly lookahead;
    private sameTrees;
    constructor(theCase: Case, prober: Prober, terrain: Terrain, trails: readonly Trail[]);
    /** Probes the commits, up to `jobs` at once, and adds the runs to every active trail. */
    observe(commits: readonly string[], purpose: Probe['purpose'], runs?: number, confirms?: readonly string[]): Promise<void>;
    /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
    retrace(trail: Trail): Promise<void>;
    /** Learns the outcome of the first of `wanted`. Spare jobs start on the others, and then on the `guesses`. */
    search(wanted: readonly string[], guesses: () => readonly string[]): Promise<void>;
    stopLookingAhead(): Promise<void>;
    /**
     * When a run contradicts one that was doubtful or borrowed, all such are forgotten and no more are made.
     * Resolves with whether that was so.
     */
    dropShortcuts(): Promise<boolean>;
    /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
    trial(trail: Trail, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement>;
    treatmentAt(commit: string): Treatment | undefined;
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
