import type { Case } from './case.js';
import type { Trail } from './trail.js';
import { type Wall } from './wall.js';
/**
 * The name of the feature that the wall's commit adds, if the bug was born with it. Three things must
 * hold: the commit wrote the lines that the fix repairs; it did not move or copy them from elsewhere; and
 * the code that it wrote there has a name, new in that commit, which the test uses.
 */
export declare function featureBornAt(theCase: Case, trail: Trail, wall: Wall): Promise<string | undefined>;
