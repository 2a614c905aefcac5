/** The files of one snapshot. Paths are relative to its root, with forward slashes. */
export interface Tree {
    readonly paths: readonly string[];
    has(path: string): boolean;
    /** Undefined when the file is absent or too large to be source. */
    read(path: string): string | undefined;
}
