export interface SzzCase {
    repo: string;
    fix: string;
    /** The confirmed culprits. */
    proven: string[];
    /** For each variant or tool, the commits that it blames. An id may be abbreviated. */
    blamed: Record<string, string[]>;
}
export interface SzzScore {
    variant: string;
    hits: number;
    hitRate: number;
    candidatesPerBug: number;
}
export interface SzzComparison {
    scores: SzzScore[];
    missedByAll: SzzCase[];
    cases: SzzCase[];
}
export declare function isHit({ proven, blamed }: SzzCase, variant: string): boolean;
/** A bug that a tool gives no answer for counts as a miss with no candidates. */
export declare function compareSzz(cases: SzzCase[], variants: readonly string[]): SzzComparison;
