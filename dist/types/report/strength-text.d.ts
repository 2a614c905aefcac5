import type { GeneratorFigures, ModelUse, Mutant, Strength } from '../model/strength.js';
import type { Table } from './study-tables.js';
export declare const EQUIVALENT = "Some may be equivalent to the fixed code, so that no test could catch them.";
export declare function scoreOf({ killed, survived }: Strength): string;
export declare function withStatus({ mutants }: Strength, wanted: Mutant['status']): Mutant[];
export declare function placeOf({ path, start, generator, operator }: Mutant): string;
export declare function generatorTable(generators: readonly GeneratorFigures[]): Table;
export declare function modelSentence(use: ModelUse): string;
