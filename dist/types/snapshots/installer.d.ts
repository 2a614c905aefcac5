import type { Installation, Tools } from '../ecosystems/ecosystem.js';
import { type InstallCache } from './install-cache.js';
import { type Shell, type StepResult } from './shell.js';
/** Installs dependencies, and shares the result between snapshots that would get the same ones. */
export declare class Installer {
    private readonly folder;
    private readonly cache;
    private readonly started;
    constructor(folder: string, cache: InstallCache | undefined);
    folderOf({ key }: {
        key: string;
    }): string;
    installTools(tools: Tools, shell: Shell): Promise<StepResult>;
    install(installation: Installation, shell: Shell, sharing: 'shared' | 'fresh'): Promise<StepResult>;
    /** When the probe that began the work is cancelled, one that waits for it takes over. */
    private once;
    private restoreOrInstall;
}
