import type { HuntResult } from '../model/result.js';
import type { Survey } from '../model/survey.js';
import { type Part } from '../storage/shard-set.js';
/** Joins the shards of an exhaustive hunt. `seconds` becomes their sum. */
export declare function mergeResults(parts: readonly Part<HuntResult>[]): HuntResult;
export declare function mergeSurveys(parts: readonly Part<Survey>[]): Survey;
