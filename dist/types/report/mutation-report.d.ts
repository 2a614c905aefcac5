import type { Strength } from '../model/strength.js';
/** The mutants as JSON text in the mutation-testing-report-schema, which Stryker's viewer opens. */
export declare function mutationReport(strengths: readonly Strength[]): string;
