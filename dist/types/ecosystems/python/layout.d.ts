import type { Tree } from '../../model/tree.js';
import type { TestSide } from '../../transplant/test-side.js';
import { type Manifest } from './manifest.js';
/** The projects of one commit that a suite needs. */
export interface Layout {
    tree: Tree;
    /** The one that holds the tests comes first. */
    members: [Manifest, ...Manifest[]];
    /** The folders to put on the path. */
    roots: string[];
    /** The names of all projects in the commit. */
    siblingNames: string[];
}
/** Every project in the tree, the one that holds `file` first. */
export declare function projectsIn(tree: Tree, file: string, isTestSide: TestSide): Promise<Layout['members']>;
export declare function rootsOf(tree: Tree, { dir, sourceFolders }: Manifest): string[];
/** `modules` are the project's own top-level modules at the fix. They are found wherever they are here. */
export declare function layoutOf(tree: Tree, projects: Layout['members'], modules: readonly string[], isTestSide: TestSide): Layout;
