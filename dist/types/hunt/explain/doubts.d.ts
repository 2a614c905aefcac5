import { type Node } from '../../search/graph.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
/** A commit that only copied the bug to another branch did not introduce it. */
export declare function withoutBackports(session: BisectSession, boundaries: readonly Node[]): Promise<Node[]>;
/**
 * A commit and its parents are not always run alike. Where they were not, this runs them alike, and
 * resolves with the reason if the difference then turns out not to be the commit's doing.
 */
export declare function doubtAbout(session: BisectSession, test: TestHistory, node: Node): Promise<string | undefined>;
