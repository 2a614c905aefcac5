import type { Generator, GeneratorFigures, Mutant, Strength } from '../model/strength.js';
/** All of a strength that is not counted from its mutants. */
export interface Circumstances extends Pick<Strength, 'model' | 'sources' | 'notes' | 'seconds'> {
    /** The generators that were used, and the seconds that each took. */
    generating: Partial<Record<Generator, number>>;
}
export declare function strengthOf(mutants: readonly Mutant[], { generating, ...rest }: Circumstances): Strength;
/** The figures of one generator. The mutants may come from many strengths. */
export declare function figuresOf(generator: Generator, all: readonly Mutant[], seconds: number): GeneratorFigures;
