import type { Tree } from '../../model/tree.js';
import { type Declared } from './dependencies.js';
/** What an Ant file does to compile production code. Paths are relative to the snapshot. */
export interface AntBuild {
    /** The target that compiles it. */
    target: string | undefined;
    classFolders: string[];
    /** The targets before it that build a vendored library, and those libraries' folders. */
    subBuilds: {
        targets: string[];
        folders: string[];
        text: string;
    };
    /** From a path on the class path to the file that is copied there. */
    copies: Record<string, string>;
}
/** The dependencies of an Ant project are in Ivy's file or Maven 1's, if they are not jars in the tree. */
export declare function readAnt(tree: Tree, [folder]: readonly string[]): Declared;
export declare function antBuildOf(tree: Tree, folder: string): AntBuild;
