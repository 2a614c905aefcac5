import { type Recipe, type Snapshot } from '../ecosystem.js';
import type { Approach } from './approach.js';
export declare function recipesFor(approach: Approach, snapshot: Snapshot, firstVariant: string | undefined): Promise<Recipe[]>;
