import { type Node } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
/** Tries harder where the evidence stops. Resolves with whether anything new is being tried. */
export declare function climbWall(pursuit: Pursuit, trail: Trail, walls: readonly {
    failure: Node;
    parent: Node;
}[]): Promise<boolean>;
