import type { LineRange } from '../model/change.js';
import type { ChangedBlock } from '../verdict/origins.js';
import type { Store } from './store.js';
/** The commit that first wrote some lines, with the lines as it wrote them. */
export interface LineOrigin {
    commit: string;
    path: string;
    lines: string[];
}
export declare function originOfLines(store: Store, tip: string, path: string, { start, count }: LineRange): Promise<LineOrigin | undefined>;
export declare function changedBlocks(store: Store, parent: string, commit: string): Promise<ChangedBlock[]>;
/** The lines of a commit's files that hold any of `texts`. */
export declare function linesHolding(store: Store, commit: string, texts: readonly string[]): Promise<{
    path: string;
    line: string;
}[]>;
