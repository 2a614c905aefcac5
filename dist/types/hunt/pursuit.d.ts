import type { Recipe } from '../ecosystems/ecosystem.js';
import type { Probe } from '../model/result.js';
import { type Judgement } from '../verdict/judge.js';
import type { Case } from './case.js';
import type { ProbeRequest, Prober } from './prober.js';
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
    constructor(theCase: Case, prober: Prober, terrain: Terrain, trails: readonly Trail[]);
    /** Probes the commits, up to `jobs` at once, and adds the runs to every active trail. */
    observe(commits: readonly string[], purpose: Probe['purpose'], runs?: number): Promise<void>;
    /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
    trial(trail: Trail, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement>;
    recipeAt(commit: string): Recipe | undefined;
    isFirstVisit(place: string): boolean;
    /** Probes a commit anew with its last resorts, once. Resolves with whether there were any left to try. */
    reconsider(commit: string): Promise<boolean>;
    private observeOne;
    /** An imported history fails every test for want of the project, and an exit code cannot say so. */
    private lacksProject;
}
