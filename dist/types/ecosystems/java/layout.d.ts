import type { Tree } from '../../model/tree.js';
import { type ClassIndex, type JavaClass } from './classes.js';
import type { Declared } from './dependencies.js';
export type BuildTool = 'Maven' | 'Gradle' | 'Ant';
/** Where things are in one snapshot. Paths are relative to it. */
export interface Layout {
    tool: BuildTool | undefined;
    declared: Declared;
    /** The tested module, where the tests run. */
    home: string;
    mainRoots: string[];
    /** The other source folders, for a class that no jar has. */
    spareRoots: string[];
    testRoots: string[];
    resources: {
        main: string[];
        test: string[];
    };
    jars: string[];
}
/** `used` holds the production classes that the tests name. They show which modules are tested. */
export declare function layoutOf(tree: Tree, index: ClassIndex, test: {
    path: string;
    name: string;
}, used: readonly JavaClass[]): Layout;
