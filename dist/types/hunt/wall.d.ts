import { type ChangedBlock } from '../verdict/origins.js';
import type { Case } from './case.js';
import type { Trail } from './trail.js';
/** The step from a commit where the test gives no answer to its child, where it shows the bug. */
export interface Wall {
    parent: string;
    commit: string;
    /** What the commit changes in production code. */
    blocks: ChangedBlock[];
    /** Names that the test file uses and the commit brings into the files that it changes. */
    newNames: string[];
}
export declare function inspectWall(theCase: Case, trail: Trail, parent: string, commit: string): Promise<Wall>;
export declare function isProduction({ project }: Case, path: string): boolean;
