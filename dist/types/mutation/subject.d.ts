import { type LineRange } from '../model/change.js';
import { type SourceFile } from '../transplant/syntax/node.js';
/** A file, and the lines of it to mutate. */
export interface Subject {
    path: string;
    text: string;
    /** Undefined for a language with no grammar. */
    file: SourceFile | undefined;
    /** Those that hold production code, counted from 1. */
    lines: ReadonlySet<number>;
    isTestLine(line: number): boolean;
}
/** Offsets in a file's text. */
export interface Span {
    start: number;
    end: number;
}
/** Lines to mutate that lie together in one function. */
export interface MutationSite {
    subject: Subject;
    element: Span;
    /** The function, or for lines outside any, their statements or members. */
    scope: Span;
}
export declare const FUNCTION: RegExp;
export declare function subjectOf(path: string, text: string, ranges: readonly LineRange[]): Promise<Subject>;
/** Where each line starts, and last the end of the text. */
export declare function lineStartsOf(text: string): number[];
export declare function sitesOf(subject: Subject): MutationSite[];
