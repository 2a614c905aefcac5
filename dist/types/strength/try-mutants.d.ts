import type { HuntContext } from '../context/context.js';
import type { TestId } from '../model/result.js';
import type { Mutant } from '../model/strength.js';
import { type Candidate } from '../mutation/candidate.js';
import type { Subject } from '../mutation/subject.js';
import type { Detector } from './detector.js';
export interface Trial {
    mutant: Mutant;
    caughtBy: TestId[];
}
/** Filters drafts and runs the rest against the detectors, within the limits. */
export declare class MutantTrials {
    private readonly context;
    private readonly detectors;
    readonly trials: Trial[];
    readonly notes: Set<string>;
    private readonly filter;
    private msLeft;
    constructor(context: HuntContext, detectors: readonly Detector[]);
    /** Undefined when there was no time to find out. */
    isLoaded(subject: Subject): Promise<boolean | undefined>;
    /** Takes drafts in order until `most` have passed the filters. Resolves with how many did. */
    run(candidates: readonly Candidate[], most: number): Promise<number>;
    private trialOf;
    /** Works on the items, up to `jobs` at once. Those that the time does not reach give undefined. */
    private inTime;
}
