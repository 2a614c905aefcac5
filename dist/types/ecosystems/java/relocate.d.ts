import type { Snapshot } from '../ecosystem.js';
import { type ClassIndex, type JavaClass } from './classes.js';
import type { TestSources } from './test-sources.js';
export interface Relocated {
    sources: TestSources;
    /** The snapshot's production classes that the tests name. */
    used: JavaClass[];
    alterations: string[];
}
/** Rewrites the tests for a snapshot where the classes that they use have another package or name. */
export declare function relocate(sources: TestSources, atFix: ClassIndex, here: ClassIndex, snapshot: Pick<Snapshot, 'moves'>): Promise<Relocated>;
