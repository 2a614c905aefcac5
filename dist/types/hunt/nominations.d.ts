import { type Nomination } from '../transplant/nominate.js';
import type { Case } from './case.js';
export interface Nominations {
    runnable: Nomination[];
    /** Files that look like tests, in a language or form that no runner here knows. */
    unknown: string[];
}
/** The test files to run: those named by the user, or else those that the change touches. */
export declare function nominate(theCase: Case): Promise<Nominations>;
