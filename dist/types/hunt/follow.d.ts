import type { Finding } from '../model/result.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** Searches until one test's answer is found and confirmed. Throws when the hunt is stopped. */
export declare function follow(pursuit: Pursuit, trail: Trail): Promise<Finding>;
/** Repeats runs until every commit has one outcome. Resolves with a finding if that cannot be done. */
export declare function settleRepeats(pursuit: Pursuit, trail: Trail): Promise<Finding | undefined>;
export declare function brokenControl(trail: Trail): Finding | undefined;
