import type { Toolchain } from '../../model/toolchain.js';
import type { Command, Installation, Snapshot, Tools } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import type { Layout } from './layout.js';
export interface Environment {
    tools: Tools[];
    install: Installation;
}
/** Makes a command run in the snapshot's virtual environment. */
export declare function inEnvironment(root: string, command: Command): Command;
export declare function runModule(root: string, cwd: string, args: string[]): Command;
/**
 * Each snapshot has an empty virtual environment that leads to its source, then to its own dependencies,
 * then to the fix's test tools. Those two layers are installed once for all snapshots that ask for the same.
 */
export declare function environmentOf(approach: Approach, snapshot: Snapshot, here: Layout, variant: Variant, python: Toolchain): Promise<Environment>;
