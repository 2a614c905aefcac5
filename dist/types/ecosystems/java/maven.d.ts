import type { Tree } from '../../model/tree.js';
import { type Declared } from './dependencies.js';
/** Reads the POMs in `folders`, their parents in the tree, and the modules that they depend on. */
export declare function readMaven(tree: Tree, folders: readonly string[]): Declared;
