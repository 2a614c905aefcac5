import { type Node } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** One commit for each way in which the test was stopped. */
export declare function unlikeObstacles({ terrain }: Pursuit, trail: Trail, nodes: readonly Node[]): Node[];
export declare function describeObstacles(pursuit: Pursuit, trail: Trail, nodes: readonly Node[]): string;
