import type { Evidence, Finding, Verdict } from '../model/result.js';
import { type Node } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** A verdict, with the commits whose runs are its evidence. */
export interface Answer {
    verdict: Verdict;
    commits: Node[];
    roles: [Evidence['role'], readonly Node[]][];
    reason?: string;
}
export declare function findingOf(pursuit: Pursuit, trail: Trail, answer: Answer, complete: boolean): Finding;
