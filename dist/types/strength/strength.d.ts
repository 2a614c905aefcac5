import type { HuntContext } from '../context/context.js';
import type { Finding } from '../model/result.js';
import type { Detector } from './detector.js';
import { type Measurement } from './measure-mutants.js';
export declare const LARGEST_MUTATED_FILE: number;
/** Mutates the lines that the fix changed, and runs the regression tests on each mutant. */
export declare function measureStrength(context: HuntContext, detectors: readonly Detector[]): Promise<Measurement>;
/** A change may fix several bugs, and one bug's test is not to blame for missing another's mutants. */
export declare function withStrength(finding: Finding, { trials, ...circumstances }: Measurement): Finding;
