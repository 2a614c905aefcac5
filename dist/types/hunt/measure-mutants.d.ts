import type { Draft } from '../mutation/draft.js';
import type { Circumstances } from '../mutation/figures.js';
import { type Subject } from '../mutation/subject.js';
import type { Case } from './case.js';
import type { Detector } from './detector.js';
import type { MutantTrials, Trial } from './try-mutants.js';
export interface Measurement extends Circumstances {
    trials: Trial[];
}
export interface MutationPlan {
    subjects: readonly Subject[];
    /** Undefined when there is no fix to revert. */
    reverts: {
        drafts: readonly Draft[];
        seconds: number;
    } | undefined;
    detectors: readonly Detector[];
    trials: MutantTrials;
    notes: readonly string[];
    started: number;
}
/** Generates and tries the mutants. The model comes last, so that nothing it does can cost the others. */
export declare function measureMutants(theCase: Case, plan: MutationPlan): Promise<Measurement>;
