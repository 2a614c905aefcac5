import type { Draft } from './draft.js';
import type { Subject } from './subject.js';
/** Every operator's edits of the subject's lines. */
export declare function ruleMutantsOf(subject: Subject): Draft[];
/** One of each operator in turn, so that a limit leaves every kind of fault represented. */
export declare function inTurns(drafts: readonly Draft[], seed: number): Draft[];
