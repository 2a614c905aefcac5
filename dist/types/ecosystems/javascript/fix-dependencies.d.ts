import type { Recipe } from '../ecosystem.js';
import type { Reading } from './reading.js';
import type { Approach } from './recipes.js';
/**
 * A test can lean on what a dependency does today, apart from the bug. This recipe moves the snapshot's
 * runtime dependencies to the fix's versions. That is no longer the commit as it was, so only a pass counts.
 */
export declare function withFixDependencies(approach: Approach, snapshot: Reading, plain: Recipe): Recipe[];
