export declare function printable(text: string): string;
/** Untrusted text on one line, at most `longest` characters of it. */
export declare function code(text: string, longest: number): string;
/** Untrusted sentences: ordinary words stay as they are, and anything else becomes code. */
export declare function prose(text: string, longest: number): string;
/** Untrusted lines in a fence that they cannot close. */
export declare function block(text: string, longest: number, language?: string): string;
export declare function table(headings: readonly string[], rows: readonly (readonly string[])[]): string;
/** At most `most` items, and a count of the rest. */
export declare function bullets<Item>(items: readonly Item[], most: number, render: (item: Item) => string): string;
export declare function folded(title: string, body: string): string;
export declare function paragraphs(...parts: (string | false | undefined)[]): string;
