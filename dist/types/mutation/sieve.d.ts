import type { Mutant } from '../model/strength.js';
import { type Draft } from './draft.js';
/** Drops the drafts that are not worth a build. */
export declare class Sieve {
    private readonly seen;
    private readonly originals;
    /** Resolves with the record of a dropped draft, and with nothing for one that is kept. */
    reject(draft: Draft): Promise<Mutant | undefined>;
}
