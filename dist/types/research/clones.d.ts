export interface FoundClone {
    /** Relative to the folder of clones. */
    name: string;
    path: string;
}
/** The clone of `owner/name`. A bare project name, such as Defects4J's "Time", means the clone that holds the fix. */
export declare function findClone(clones: string, written: string, fix: string): Promise<FoundClone>;
