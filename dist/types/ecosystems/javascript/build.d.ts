import type { Tree } from '../../model/tree.js';
import { type Command } from '../ecosystem.js';
import { type Closure } from './closure.js';
import { type Layout } from './packages.js';
export interface Build {
    commands: Command[];
    /** The commands and their configuration files, in which the build's tools are named. */
    text: string;
    /** Build products that the tests import. */
    outputs: string[];
    /** Whether the tests import a path that only the build makes, or keeps fresh. */
    isRequired: boolean;
}
/** `depth`: with `whole`, the build scripts run unabridged. */
export declare function buildOf(tree: Tree, layout: Layout, closure: Closure, depth: 'needed' | 'whole'): Build;
/** Where a script run in `dir` finds the snapshot's programs. */
export declare function binFolders(dir: string): string[];
