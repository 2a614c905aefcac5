import { type SzzComparison } from '../metrics/szz-scores.js';
export interface SzzOptions {
    /** The output folder of a batch. */
    batch: string;
    clones: string;
    /** CSV files of other tools' answers, with the columns fix and commits, and optionally tool. */
    answers?: readonly string[];
}
/** Scores SZZ's variants, and other tools' answers, against the culprits that a batch confirmed. */
export declare function scoreSzz({ batch, clones, answers: files }: SzzOptions): Promise<SzzComparison>;
