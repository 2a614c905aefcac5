import type { Tree } from '../../model/tree.js';
/** The folder itself, then those above it, ending with ".". */
export declare function foldersUpFrom(folder: string): string[];
export declare function nearestFolderWith(tree: Tree, folder: string, name: string): string | undefined;
export declare function isInside(path: string, folder: string): boolean;
export declare function commonest(items: readonly string[]): string | undefined;
