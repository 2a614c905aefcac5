/** Tells the lines that hold code from those with only comments or space. Lines count from 1. */
export declare function codeLinesOf(path: string, text: string): Promise<(line: number) => boolean>;
/** Whether two versions of a file differ only in layout and comments. */
export declare function isSameCode(path: string, a: string, b: string): Promise<boolean>;
