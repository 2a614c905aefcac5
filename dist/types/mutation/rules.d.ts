import type { Candidate } from './candidate.js';
import type { Subject } from './subject.js';
/** Every operator's edits of the subject's lines. */
export declare function ruleMutantsOf(subject: Subject): Candidate[];
/** One of each operator in turn, so that a limit leaves every kind of fault represented. */
export declare function inTurns(candidates: readonly Candidate[], seed: number): Candidate[];
