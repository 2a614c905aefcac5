/** Writes each file, or removes it where the content is null. A link in its place is replaced, not followed. */
export declare function writeFiles(root: string, files: Record<string, string | Buffer | null>): void;
/** Writes only the lines that differ, so that the others keep their bytes in any encoding. */
export declare function writeChangedLines(root: string, name: string, text: string): void;
export declare function link(path: string, target: string): void;
/** Copies a folder with its links as they are, so that relative ones point into the new place. */
export declare function copyFolder(from: string, to: string): void;
export declare function removeFolder(path: string): Promise<void>;
