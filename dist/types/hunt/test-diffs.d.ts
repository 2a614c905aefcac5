import type { TestDiff } from '../model/impact.js';
import type { Finding } from '../model/result.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** What the change did to the test's file, and what was then done to it for the commits of the answer. */
export declare function testDiffsOf(pursuit: Pursuit, { file }: Trail, { evidence }: Finding): Promise<TestDiff[]>;
