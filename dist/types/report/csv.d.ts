/** A list holds commit ids, and is never cut short. */
export type Cell = string | number | boolean | undefined | readonly string[];
export declare function csvOf(headings: readonly string[], rows: readonly (readonly Cell[])[]): string;
