import type { Finding } from '../model/result.js';
import { type Conclusion } from '../search/search.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** Turns a confirmed conclusion into a finding, after the trials that decide how much it may claim. */
export declare function answerOf(pursuit: Pursuit, trail: Trail, conclusion: Conclusion): Promise<Finding>;
/** What can be said when the search is cut short. Nothing is confirmed, so nothing is called a culprit. */
export declare function answerSoFar(pursuit: Pursuit, trail: Trail, reason: string): Finding;
