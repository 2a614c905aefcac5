import type { TestDiff } from '../../model/impact.js';
import type { Finding } from '../../model/result.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** What the change did to the test's file, and what was then done to it for the commits of the answer. */
export declare function testDiffsOf(session: BisectSession, { file }: TestHistory, { evidence }: Finding): Promise<TestDiff[]>;
