import type { Recipe, Snapshot } from '../ecosystem.js';
import type { Reading } from './reading.js';
import type { Approach } from './recipes.js';
export type Adaptation = Pick<Recipe, 'edits' | 'alterations'>;
/** The tests cut down to the selected ones, with their imports made to fit the snapshot. */
export declare function adaptTests(approach: Approach, snapshot: Snapshot, reading: Reading, assertions: 'all' | 'new'): Promise<Adaptation>;
