import type { Case } from './case.js';
import type { Trail } from './trail.js';
import { type Wall } from './wall.js';
/** The name of the feature that the wall's commit adds, if the bug was born with it. The test must use that name. */
export declare function featureBornAt(theCase: Case, trail: Trail, wall: Wall): Promise<string | undefined>;
