import type { Tree } from '../../model/tree.js';
import { type Layout, type Package } from './packages.js';
export type ManagerName = 'npm' | 'pnpm' | 'yarn';
export interface Lockfile {
    manager: ManagerName;
    path: string;
    text: string;
}
export declare function declaredManager({ manifest }: Package): {
    name: ManagerName;
    version: string;
} | undefined;
export declare function lockfileOf(tree: Tree, { root }: Layout): Lockfile | undefined;
/** Looks up the version at which a lockfile holds a package's direct dependency. `dir` is relative to it. */
export type VersionLookup = (dir: string, name: string, range: string) => string | undefined;
export declare function lockedVersions(lockfile: Lockfile | undefined): VersionLookup;
/** The locked packages that come from a git host or another address outside the registry. */
export declare function nonRegistryPackages({ manager, text }: Lockfile): string[];
