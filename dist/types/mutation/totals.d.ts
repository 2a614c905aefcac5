import type { HuntResult } from '../model/result.js';
import { type GeneratorFigures, type ModelUse, type Strength } from '../model/strength.js';
export interface MutantTotals {
    /** The results that have a strength. */
    cases: number;
    generators: GeneratorFigures[];
    models: ModelUse[];
}
export declare function strengthsOf({ findings }: HuntResult): Strength[];
/** The mutants of one change, whose findings share most of them. Equal ones within a finding all count. */
export declare function mutantsOf(strengths: readonly Strength[]): Strength['mutants'];
/** Each generator's figures over many changes, so that models and prompts can be compared. */
export declare function mutantTotals(results: readonly HuntResult[]): MutantTotals | undefined;
