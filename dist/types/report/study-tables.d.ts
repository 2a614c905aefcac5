import type { Study } from '../metrics/study.js';
import type { SzzComparison } from '../metrics/szz-scores.js';
export interface Table {
    title: string;
    headings: string[];
    rows: string[][];
}
export declare function studyTables({ projects, overall, mutants }: Study): Table[];
export declare function szzTables({ scores, missedByAll, cases }: SzzComparison): Table[];
/** Aligned for a terminal, and valid Markdown. */
export declare function tableText({ title, headings, rows }: Table): string;
