/** Repository text made safe to print: it cannot steer a terminal or command a CI runner. */
export declare function plainText(text: string): string;
export declare function plainLine(text: string, longest?: number): string;
/** The first lines of a text, each short enough to read. */
export declare function plainLines(text: string, most: number): string[];
/** JSON that is as safe to print, and that still parses to the same value. */
export declare function printableJson(value: unknown): string;
