import type { Finding } from '../model/result.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** Searches until one test's answer is found and confirmed. Throws when the hunt is stopped. */
export declare function follow(pursuit: Pursuit, trail: Trail): Promise<Finding>;
