import type { Generator, Mutant } from '../model/strength.js';
import type { Span, Subject } from './subject.js';
/** A proposed edit of one span, before any filter. */
export interface Candidate extends Span {
    subject: Subject;
    generator: Generator;
    operator: string;
    replacement: string;
    /** What it must stay inside. Only a model's drafts can stray. */
    scope?: Span;
    /** Set when the code that it claims to replace is not in its scope. */
    quoted?: string;
}
export declare function mutatedText({ subject: { text }, start, end, replacement }: Candidate): string;
/** The draft as the result records it. */
export declare function mutantOf(candidate: Candidate, ending: Pick<Mutant, 'status' | 'buildError' | 'message'>): Mutant;
