import { type Config } from '../config/schema.js';
import type { Ecosystem, Project } from '../ecosystems/ecosystem.js';
import { type History } from '../git/history.js';
import type { Store } from '../git/store.js';
import type { ChangedFile } from '../model/change.js';
import type { CommitInfo, Shard } from '../model/result.js';
import type { Workers } from '../process/workers.js';
import type { Fixup } from '../snapshots/fixup.js';
import { InstallCache } from '../snapshots/install-cache.js';
import type { Workspace } from '../snapshots/snapshot.js';
import type { Change } from './change.js';
import type { HuntEvent, HuntOptions, TestRequest } from './options.js';
/** Everything known about a change before any of its code has run. */
export interface HuntContext {
    store: Store;
    change: Change;
    config: Config;
    history: History;
    /** The release branches that a finding names. Most lie outside the fix's history. */
    branchTips: Map<string, CommitInfo>;
    changed: ChangedFile[];
    /** The production files that the change touches. */
    fixedFiles: string[];
    /** The tests that the user named, with paths from the top of the repository. */
    requests: TestRequest[];
    project: Project;
    ecosystem: Ecosystem;
    fixup: Fixup | undefined;
    workspace: Workspace;
    /** Equal while the programs and variables that replayed code sees are. */
    machine: unknown;
    shard: Shard | undefined;
    /** Unset when nothing is to be kept between runs. */
    installCache: InstallCache | undefined;
    notes: string[];
    emit(event: HuntEvent): void;
}
export interface ContextRequest {
    store: Store;
    folder: string;
    change: Change;
    config: Config;
    options: HuntOptions;
    workers: Workers;
    signal: AbortSignal;
}
export declare function openContext({ store, folder, change, config, options, workers, signal, }: ContextRequest): Promise<HuntContext>;
export declare function infoOf({ history, branchTips }: HuntContext, commit: string): CommitInfo | undefined;
/** A path from the top of the repository, or from the folder that the user is in. */
export declare function pathsMeantBy(file: string, { clone }: Store, options: HuntOptions): string[];
