import * as z from 'zod';
import { type HuntResult } from '../model/result.js';
export declare const RESULTS_TABLE = "results.csv";
export declare const BATCH_FILE = "batch.json";
export declare const RESULTS_FOLDER = "results";
export declare const DATASET_TABLE = "dataset.csv";
export declare const ROW_VERDICTS: readonly [...("at-least-since" | "born-with-feature" | "candidates" | "culprit" | "flaky" | "not-reproduced" | "since-first-commit" | "unusable")[], "confirmed", "refuted", "untestable", "no-tests", "error"];
declare const batchRowSchema: z.ZodObject<{
    repo: z.ZodString;
    fix: z.ZodString;
    test_name: z.ZodString;
    verdict: z.ZodEnum<{
        "at-least-since": "at-least-since";
        "born-with-feature": "born-with-feature";
        candidates: "candidates";
        confirmed: "confirmed";
        culprit: "culprit";
        error: "error";
        flaky: "flaky";
        "no-tests": "no-tests";
        "not-reproduced": "not-reproduced";
        refuted: "refuted";
        "since-first-commit": "since-first-commit";
        untestable: "untestable";
        unusable: "unusable";
    }>;
    commits: z.ZodArray<z.ZodString>;
    probes: z.ZodInt;
    seconds: z.ZodNumber;
    case: z.ZodInt;
    test_file: z.ZodString;
    complete: z.ZodBoolean;
    message: z.ZodString;
    result: z.ZodString;
    finding: z.ZodOptional<z.ZodInt>;
    bug: z.ZodOptional<z.ZodString>;
    bug_report: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export declare const batchSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    table: z.ZodString;
    shard: z.ZodOptional<z.ZodObject<{
        index: z.ZodInt;
        count: z.ZodInt;
    }, z.core.$strip>>;
    finished: z.ZodBoolean;
    rows: z.ZodArray<z.ZodObject<{
        repo: z.ZodString;
        fix: z.ZodString;
        test_name: z.ZodString;
        verdict: z.ZodEnum<{
            "at-least-since": "at-least-since";
            "born-with-feature": "born-with-feature";
            candidates: "candidates";
            confirmed: "confirmed";
            culprit: "culprit";
            error: "error";
            flaky: "flaky";
            "no-tests": "no-tests";
            "not-reproduced": "not-reproduced";
            refuted: "refuted";
            "since-first-commit": "since-first-commit";
            untestable: "untestable";
            unusable: "unusable";
        }>;
        commits: z.ZodArray<z.ZodString>;
        probes: z.ZodInt;
        seconds: z.ZodNumber;
        case: z.ZodInt;
        test_file: z.ZodString;
        complete: z.ZodBoolean;
        message: z.ZodString;
        result: z.ZodString;
        finding: z.ZodOptional<z.ZodInt>;
        bug: z.ZodOptional<z.ZodString>;
        bug_report: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type BatchRow = z.infer<typeof batchRowSchema>;
export type Batch = z.infer<typeof batchSchema>;
/** The rows of one case, the strongest first, with the result that they come from. */
export interface BatchCase {
    rows: BatchRow[];
    result?: HuntResult | undefined;
}
export declare function resultsCsv(rows: readonly BatchRow[]): string;
/** The confirmed commits, with the columns of the BIC-RT data set. */
export declare function datasetCsv(rows: readonly BatchRow[]): string;
export declare function isProof({ verdict, complete }: BatchRow): boolean;
export declare function batchSummary({ rows }: Pick<Batch, 'rows'>): string;
export {};
