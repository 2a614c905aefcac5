import type { HuntResult } from '../model/result.js';
import type { Strength } from '../model/strength.js';
export declare function strengthsOf({ findings }: HuntResult): Strength[];
/** The mutants as JSON text in the mutation-testing-report-schema, which Stryker's viewer opens. */
export declare function mutationReport(strengths: readonly Strength[]): string;
