import type { Tree } from '../../model/tree.js';
import type { Declared } from './declared.js';
/** All that the files in a project's folder declare. */
export interface Manifest extends Declared {
    dir: string;
    /** The files that its dependencies are read from. */
    files: string[];
    /** Whether its code is incomplete until its build backend has run. */
    needsBuild: boolean;
}
export declare const MANIFEST_NAMES: readonly string[];
export declare function readManifest(tree: Tree, dir: string): Promise<Manifest>;
