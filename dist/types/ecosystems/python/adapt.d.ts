import type { Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import type { Layout } from './layout.js';
export interface Adaptation {
    edits: Record<string, string>;
    alterations: string[];
}
/** The test side as a variant needs it. `replaced` are the files that its configuration has rewritten or removed. */
export declare function adapt({ closure, fix, project }: Approach, snapshot: Snapshot, here: Layout, test: Variant['test'], replaced: Record<string, string | null>): Promise<Adaptation>;
