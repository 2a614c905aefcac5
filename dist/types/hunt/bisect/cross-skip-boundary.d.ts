import { type Node } from '../../search/graph.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';
/** Tries harder where the evidence stops. Resolves with whether anything new is being tried. */
export declare function crossSkipBoundary(session: BisectSession, test: TestHistory, boundaries: readonly {
    failure: Node;
    parent: Node;
}[]): Promise<boolean>;
