import type { Tree } from '../../model/tree.js';
import type { Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
export interface PytestConfig {
    /** The file to give to pytest, relative to the snapshot. */
    path: string;
    text: string;
    edits: Record<string, string | null>;
    alterations: string[];
}
export declare function findPytestConfig(tree: Tree, file: string): string | undefined;
export declare function pytestConfigOf({ files, fix }: Approach, snapshot: Snapshot, kind: Variant['config']): Promise<PytestConfig>;
export declare function pytestArguments({ toolset }: Approach, { path, text }: PytestConfig, root: string): string[];
