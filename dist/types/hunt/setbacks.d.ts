import type { Recipe, Setback } from '../ecosystems/ecosystem.js';
import { type Round, type Target } from './round.js';
/** One recipe's try at a commit. */
export interface Attempt {
    rounds: Round[];
    recipe: Recipe | undefined;
    /** Its place among the snapshot's recipes. */
    rung: number;
    /** Set when another recipe might do better. */
    stuckAt: Setback | undefined;
    others: Recipe[];
}
/** Undefined when the round tells something about a test, or when another recipe would only hang again. */
export declare function setbackIn(round: Round, targets: readonly Target[]): Setback | undefined;
export declare function timedOut(round: Round, watched: readonly Target[]): boolean;
export declare function symptomsIn([round]: readonly Round[], targets: readonly Target[]): string;
export declare function hasRun({ stuckAt }: Pick<Attempt, 'stuckAt'>): boolean;
export declare function improvesOn(earlier: Attempt, next: Attempt, targets: readonly Target[]): boolean;
