import type { FailureStage, Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import type { Layout } from './layout.js';
export interface Rung {
    variant: Variant;
    helpsWith: FailureStage[];
}
export declare function formOf(variant: Variant): string;
/** The variants worth trying in a snapshot, the most faithful first. */
export declare function ladderOf(approach: Approach, snapshot: Snapshot, here: Layout, firstVariant: string | undefined): Promise<Rung[]>;
