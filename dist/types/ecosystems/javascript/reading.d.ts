import type { Tree } from '../../model/tree.js';
import { type Closure } from './closure.js';
import { type Layout } from './packages.js';
import { type RunnerSetup } from './runner-setup.js';
/** What one commit's files say about a set of tests. */
export interface Reading {
    tree: Tree;
    layout: Layout;
    closure: Closure;
}
export declare function readProject(tree: Tree, files: readonly string[]): Reading;
/** The runner's configuration files, with the set-up files that they name and all that those import. */
export declare function configClosure(setup: RunnerSetup, { tree, layout }: Reading): Closure;
/** Everything that can name a tool which the runner loads. */
export declare function runnerText(setup: RunnerSetup, reading: Reading): string;
