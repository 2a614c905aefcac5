import type { Evidence, Finding, Verdict } from '../../model/result.js';
import { type Node } from '../../search/graph.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** A verdict, with the commits whose runs are its evidence. */
export interface Answer {
    verdict: Verdict;
    commits: Node[];
    roles: [Evidence['role'], readonly Node[]][];
    reason?: string;
}
export declare function findingOf(session: BisectSession, test: TestHistory, answer: Answer, complete: boolean): Finding;
