/** One run of changed lines in a commit's diff. */
export interface ChangedBlock {
    path: string;
    removed: string[];
    added: string[];
}
export interface Rename {
    /** The name at the commit, and the name before it. */
    from: string;
    to: string;
}
export declare function wordsOf(text: string): string[];
export declare function isCode(line: string): boolean;
/** The words in the code, comments aside. */
export declare function vocabularyOf(lines: readonly string[]): Set<string>;
/** Lines such as `return x;` are everywhere, and say nothing about where code came from. */
export declare function isDistinctive(line: string): boolean;
/** The renames that a commit shows for `names`: lines that changed in that one word and no other. */
export declare function renamesIn(blocks: readonly ChangedBlock[], names: readonly string[]): Rename[];
/** Whether `lines`, which the commit adds in `block`, look like code that it took from elsewhere. */
export declare function wasMoved(lines: readonly string[], block: ChangedBlock, blocks: readonly ChangedBlock[]): boolean;
