import type { Tree } from '../../model/tree.js';
import type { TestSide } from '../../transplant/test-side.js';
/** A top-level class, known by its source file. */
export interface JavaClass {
    /** With its package. */
    name: string;
    path: string;
    /** The folder that its package's folders start in. */
    root: string;
    isTest: boolean;
}
export interface ClassIndex {
    /** Where two source folders have a class of one name, the one nearer to the tests. */
    byName: ReadonlyMap<string, JavaClass>;
    /** Nearest to the tests first. */
    all: readonly JavaClass[];
}
/** Finds the source folders from the files' own `package` lines, so that no layout has to be known. */
export declare function indexClasses(tree: Tree, testFile: string, isTestSide: TestSide): ClassIndex;
export declare function packageOf(className: string): string;
export declare function simpleNameOf(className: string): string;
export declare function qualify(packageName: string, simpleName: string): string;
/** The name of the class that a source file declares. */
export declare function classNameOf(path: string, text: string): string;
export declare function packageIn(text: string): string;
/** The text without its comments and string literals. */
export declare function codeOf(text: string): string;
/** The project's classes that a file names: by import, in full, or as a neighbour in a package. */
export declare function classesNamedIn(text: string, index: ClassIndex): JavaClass[];
