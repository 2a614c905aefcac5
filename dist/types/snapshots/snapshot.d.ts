import type { Recipe, Tools } from '../ecosystems/ecosystem.js';
import type { Stage, StageRecord } from '../model/result.js';
import type { Workers } from '../process/workers.js';
import type { Checkouts } from './checkouts.js';
import type { Installer } from './installer.js';
import { type Shell, type StepResult } from './shell.js';
/** What all snapshots of a hunt share. */
export interface Workspace {
    folder: string;
    checkouts: Checkouts;
    installer: Installer;
    workers: Workers;
    env: Record<string, string>;
    stageLimitMs: number;
    jobs: number;
    signal: AbortSignal;
}
export interface Stop {
    stage: Stage;
    cause: string;
}
type StageResult = StepResult & Pick<StageRecord, 'forgiven'>;
/** One commit's files in a folder of their own, and the record of each stage done to them. */
export declare class SnapshotFolder {
    private readonly workspace;
    private readonly toolbox;
    private readonly sharing;
    readonly root: string;
    readonly stages: StageRecord[];
    /** The first stage that failed. No later stage runs. */
    stop: Stop | undefined;
    shell: Shell;
    private readonly home;
    /** A `fresh` snapshot takes neither files nor dependencies from another. */
    constructor(workspace: Workspace, toolbox: Tools | undefined, sharing: 'shared' | 'fresh', cancellation: AbortSignal | undefined);
    /** Resolves with a sentence on each part that could not be had. */
    checkOut(commit: string): Promise<string[]>;
    /** A new empty folder outside the commit's files. */
    scratch(): string;
    stage(stage: Stage, work: () => Promise<StageResult>): Promise<void>;
    recordOf(stage: Stage, { ok, log, forgiven }: StageResult, started: number): StageRecord;
    /** Takes the snapshot through the install and both builds. */
    prepare(recipe: Recipe, fix: string): Promise<void>;
    remove(): Promise<void>;
    private install;
    private build;
}
export {};
