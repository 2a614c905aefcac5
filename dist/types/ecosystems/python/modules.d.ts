import type { Tree } from '../../model/tree.js';
/** The folders that hold a file, nearest first, ending with ".". */
export declare function foldersAbove(path: string): string[];
export declare function isWithin(path: string, folder: string): boolean;
/** The file that `import a.b` would load, with these folders on the path. */
export declare function fileOfModule(tree: Tree, roots: readonly string[], module: string): string | undefined;
/** Its dotted name, counted from the deepest root that holds it. */
export declare function moduleOfFile(roots: readonly string[], path: string): string | undefined;
/** The nearest folder above a file that is no package. The runners put it on the path. */
export declare function packageRootOf(tree: Tree, path: string): string;
