import type { Tree } from '../../model/tree.js';
import { type GoModule } from './packages.js';
/** The module that holds the tested package in a snapshot, made fit for the fix's tests. */
export interface OldModule extends GoModule {
    edits: Record<string, string>;
    alterations: string[];
    flags: string[];
    env: Record<string, string>;
}
export declare function minorVersionOf({ manifest }: GoModule): number;
/** `imports`: what the tests import from outside the project. */
export declare function oldModule(tree: Tree, folder: string, fix: Tree, atFix: GoModule, imports: string[]): OldModule;
