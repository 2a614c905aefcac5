import type { HuntResult, Shard } from '../model/result.js';
import { type Case } from './case.js';
import type { SuiteResult } from './hunt-suite.js';
import type { Measurement } from './measure-mutants.js';
export declare function resultOf(theCase: Case, suites: readonly SuiteResult[], run: {
    label: string | undefined;
    shard: Shard | undefined;
    strength: Measurement | undefined;
    seconds: number;
}): HuntResult;
