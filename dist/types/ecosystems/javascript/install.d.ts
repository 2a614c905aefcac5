import type { Installation, Snapshot, Tools } from '../ecosystem.js';
import { type Layout } from './packages.js';
export interface SnapshotInstall {
    tools: Tools[];
    install?: Installation;
}
export declare function isLocal(range: string): boolean;
/**
 * Installs what the tested package needs at run time, and of its development dependencies only `extras`.
 * The package manager is shown trimmed manifests beside the real lockfile, so it keeps the locked versions.
 */
export declare function runtimeInstall(snapshot: Snapshot, layout: Layout, extras: readonly string[], imported: readonly string[]): Promise<SnapshotInstall>;
/** The install that the project's own developers would run, lifecycle scripts included. */
export declare function fullInstall(snapshot: Snapshot, layout: Layout): Promise<SnapshotInstall>;
