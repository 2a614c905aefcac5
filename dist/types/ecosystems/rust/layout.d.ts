import type { Tree } from '../../model/tree.js';
import type { Crate, TargetEntry } from './manifest.js';
/** One step from a module's file up to the file that declares it. */
interface Step {
    name: string;
    parent: string;
    attributes: string;
}
/** Where a file sits in its crate. */
export interface Place {
    /** The file that the compiler starts from. */
    root: string;
    /** From the root down to the file. */
    steps: Step[];
    kind: 'lib' | 'bin' | 'test';
    target: TargetEntry & {
        name: string;
    };
    /** All of the file is compiled for tests only. */
    isTestOnly: boolean;
}
export declare function placeOf(tree: Tree, crate: Crate, file: string): Place;
export declare function modulePathOf({ steps }: Place): string[];
/** The files that `mod name;` in a file may mean. */
export declare function moduleFiles(file: string, name: string, attributes: string): string[];
export {};
