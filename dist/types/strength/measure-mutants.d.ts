import type { HuntContext } from '../context/context.js';
import type { Candidate } from '../mutation/candidate.js';
import type { Circumstances } from '../mutation/figures.js';
import { type Subject } from '../mutation/subject.js';
import type { Detector } from './detector.js';
import type { MutantTrials, Trial } from './try-mutants.js';
export interface Measurement extends Circumstances {
    trials: Trial[];
}
export interface MutationPlan {
    subjects: readonly Subject[];
    /** Undefined when there is no fix to revert. */
    reverts: {
        candidates: readonly Candidate[];
        seconds: number;
    } | undefined;
    detectors: readonly Detector[];
    trials: MutantTrials;
    notes: readonly string[];
    started: number;
}
/** Generates and tries the mutants. The model comes last, so that nothing it does can cost the others. */
export declare function measureMutants(context: HuntContext, plan: MutationPlan): Promise<Measurement>;
