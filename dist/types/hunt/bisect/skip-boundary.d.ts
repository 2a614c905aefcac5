import type { HuntContext } from '../../context/context.js';
import { type ChangedBlock } from '../../verdict/origins.js';
import type { TestHistory } from './test-history.js';
/** The step from a commit where the test gives no answer to its child, where it shows the bug. */
export interface SkipBoundary {
    parent: string;
    commit: string;
    /** What the commit changes in production code. */
    blocks: ChangedBlock[];
    /** Names that the test file uses and the commit brings into the files that it changes. */
    newNames: string[];
}
export declare function inspectSkipBoundary(context: HuntContext, test: TestHistory, parent: string, commit: string): Promise<SkipBoundary>;
export declare function isProduction({ project }: HuntContext, path: string): boolean;
