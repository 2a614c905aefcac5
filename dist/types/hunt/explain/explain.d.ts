import type { Finding } from '../../model/result.js';
import { type Conclusion } from '../../search/search.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** Turns a confirmed conclusion into a finding, after the trials that decide how much it may claim. */
export declare function answerOf(session: BisectSession, test: TestHistory, conclusion: Conclusion): Promise<Finding>;
/** What can be said when the search is cut short. Nothing is confirmed, so nothing is called a culprit. */
export declare function answerSoFar(session: BisectSession, test: TestHistory, reason: string): Finding;
