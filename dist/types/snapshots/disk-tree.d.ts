import type { Tree } from '../model/tree.js';
/** The files now in a folder. Their contents are read on demand, once. */
export declare function treeAt(root: string): Tree;
export declare function readText(path: string, largest?: number): string | undefined;
