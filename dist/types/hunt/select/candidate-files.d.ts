import type { HuntContext } from '../../context/context.js';
import { type CandidateFile } from '../../transplant/candidate-tests.js';
export interface CandidateFiles {
    runnable: CandidateFile[];
    /** Files that look like tests, in a language or form that no runner here knows. */
    unknown: string[];
}
/** The test files to run: those named by the user, or else those that the change touches. */
export declare function candidateFiles(context: HuntContext): Promise<CandidateFiles>;
