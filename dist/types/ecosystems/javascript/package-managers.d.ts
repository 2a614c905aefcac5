import type { Tree } from '../../model/tree.js';
import type { Command, Tools } from '../ecosystem.js';
import { type Lockfile, type ManagerName } from './lockfile.js';
import type { Dependencies, Layout } from './packages.js';
export interface PackageManager {
    name: ManagerName;
    /** The manager itself. A commit needs the version that wrote its lockfile, whatever the machine has. */
    tools: Tools[];
    /** Ways to install, best first. `asOf` is given when there is no lockfile. */
    install(cwd: string, asOf: string | undefined): Command[];
}
export declare function managerOf(tree: Tree, { root }: Layout, lockfile: Lockfile | undefined): PackageManager;
/** The project's registry settings, for an install made outside it. */
export declare function registrySettings(tree: Tree, { root }: Layout): Record<string, string>;
export interface ToolsOptions {
    asOf?: string;
    files?: Record<string, string>;
    /** Indirect dependencies to replace with an empty package. */
    leftOut?: readonly string[];
}
/** A folder with just these packages from the registry. */
export declare function npmTools(wanted: Dependencies, { asOf, files, leftOut }?: ToolsOptions): Tools;
