import type { BisectSession } from '../hunt/bisect/session.js';
import type { TestHistory } from '../hunt/bisect/test-history.js';
import type { Impact } from '../model/impact.js';
import type { Finding } from '../model/result.js';
import type { Releases } from './releases.js';
/** What a finished answer means for the project: which releases have the bug, and where to look for it. */
export declare function impactOf(session: BisectSession, test: TestHistory, finding: Finding, releases: Releases): Promise<Impact>;
