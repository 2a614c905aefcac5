import type { Mutant } from '../model/strength.js';
import { type Candidate } from './candidate.js';
/** Drops the drafts that are not worth a build. */
export declare class MutantFilter {
    private readonly seen;
    private readonly originals;
    /** Resolves with the record of a dropped draft, and with nothing for one that is kept. */
    reject(candidate: Candidate): Promise<Mutant | undefined>;
}
