import type { Failure, FailureKind } from '../model/test-run.js';
/** What stays the same about a failure from one snapshot to the next. */
export interface Signature {
    kind: FailureKind;
    /** For people. */
    message: string;
    /** For comparing. */
    text: string;
    /** The line of the test file that was running. The file is the same in every snapshot. */
    testLine?: number;
    /** The error's class and the code that threw it, with its string literals blanked. */
    origin?: string;
    /** The expected and actual values, where an assertion labels them. What it says around them may be reworded. */
    values?: string;
}
export interface FailureContext {
    /** The snapshot's absolute path, as it appears in stack traces. */
    root: string;
    testFile: string;
    isTestSide(path: string): boolean;
    read(path: string): string | undefined;
}
export declare function signatureOf(failure: Failure, context: FailureContext): Signature;
export declare function plainSignature(kind: FailureKind, message: string): Signature;
/** `textVaries`: the bug's own message changes from run to run, so only its place can be compared. */
export declare function sameFailure(a: Signature, b: Signature, textVaries?: boolean): boolean;
/** Whether the text holds values, rather than one wording that any failure would get. */
export declare function isSpecific({ kind, text }: Signature): boolean;
/** The text without colours, stack frames, code excerpts or the snapshot's location. */
export declare function readable(text: string, root: string): string;
/** The text without what differs between two runs of the same fault. */
export declare function comparable(message: string): string;
