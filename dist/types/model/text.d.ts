export declare function withoutColour(text: string): string;
export declare function withoutBom(text: string): string;
export declare function shorten(text: string, most: number): string;
export declare function firstLine(text: string): string;
export declare function escapeRegExp(text: string): string;
/** Whether `word` occurs in `text` on its own, not inside a longer name. */
export declare function mentions(text: string, word: string): boolean;
/** The first few of a list, for a sentence. */
export declare function listSome(items: readonly string[], most?: number): string;
/** How many lines two texts share at their start, and of the rest, at their end. */
export declare function sharedLines(a: readonly string[], b: readonly string[]): {
    head: number;
    tail: number;
};
