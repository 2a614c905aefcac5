export declare const LARGEST_JSON_BYTES: number;
/** Reads a file or a pipe that the user named, and stops at the limit. */
export declare function readInput(path: string, largestBytes: number): Promise<Buffer>;
export declare function makeOutputFolder(folder: string): Promise<void>;
/** A run that is killed halfway leaves the old file or the new one, never half of either. */
export declare function writeOutput(path: string, content: string | Uint8Array): Promise<void>;
export declare function isFolder(path: string): boolean;
/** A file's text, in the encodings that editors and spreadsheets save. */
export declare function decodeText(bytes: Uint8Array, source: string): string;
