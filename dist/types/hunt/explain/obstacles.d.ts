import { type Node } from '../../search/graph.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** One commit for each way in which the test was stopped. */
export declare function unlikeObstacles({ space }: BisectSession, test: TestHistory, nodes: readonly Node[]): Node[];
export declare function describeObstacles(session: BisectSession, test: TestHistory, nodes: readonly Node[]): string;
