import { type HuntContext } from '../context/context.js';
import type { HuntResult, Shard } from '../model/result.js';
import type { Measurement } from '../strength/measure-mutants.js';
import type { SuiteResult } from './hunt-suite.js';
export declare function resultOf(context: HuntContext, suites: readonly SuiteResult[], run: {
    label: string | undefined;
    shard: Shard | undefined;
    strength: Measurement | undefined;
    seconds: number;
}): HuntResult;
