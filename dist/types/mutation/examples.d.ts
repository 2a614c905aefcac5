/** Correct code, and the same code with a bug. */
export interface Example {
    original: string;
    mutated: string;
}
/** Six examples with unlike kinds of edit: the repository's own first, then ours. */
export declare function drawExamples(earlierFixes: readonly Example[], seed: number): Example[];
/** Such as "change comparison" or "remove call". Undefined when only the layout differs. */
export declare function kindOfEdit({ original, mutated }: Example): string | undefined;
