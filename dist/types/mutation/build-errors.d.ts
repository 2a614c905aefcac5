import type { BuildError } from '../model/strength.js';
export declare function buildErrorOf(message: string): BuildError;
