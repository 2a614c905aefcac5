import type { Impact } from '../model/impact.js';
import type { Finding } from '../model/result.js';
import type { Pursuit } from './pursuit.js';
import type { Releases } from './releases.js';
import type { Trail } from './trail.js';
/** What a finished answer means for the project: which releases have the bug, and where to look for it. */
export declare function impactOf(pursuit: Pursuit, trail: Trail, finding: Finding, releases: Releases): Promise<Impact>;
