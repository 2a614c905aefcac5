import type { Setback, Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import type { Layout } from './layout.js';
export interface Rung {
    variant: Variant;
    helpsWith: Setback[];
}
export declare function formOf(variant: Variant): string;
/** The variants worth trying in a snapshot, the most faithful first. */
export declare function ladderOf(approach: Approach, snapshot: Snapshot, here: Layout, firstForm: string | undefined): Promise<Rung[]>;
