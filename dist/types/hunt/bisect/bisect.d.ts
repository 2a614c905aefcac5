import type { Finding } from '../../model/result.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';
/** Searches until one test's answer is found and confirmed. Throws when the hunt is stopped. */
export declare function follow(session: BisectSession, test: TestHistory): Promise<Finding>;
/** Repeats runs until every commit has one outcome. Resolves with a finding if that cannot be done. */
export declare function settleRepeats(session: BisectSession, test: TestHistory): Promise<Finding | undefined>;
export declare function brokenControl(test: TestHistory): Finding | undefined;
