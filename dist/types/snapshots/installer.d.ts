import type { Installation, Tools } from '../ecosystems/ecosystem.js';
import { type Shell, type StepResult } from './shell.js';
/** Installs dependencies, and shares the result between snapshots that would get the same ones. */
export declare class Installer {
    private readonly folder;
    private readonly started;
    constructor(folder: string);
    folderOf({ key }: {
        key: string;
    }): string;
    installTools(tools: Tools, shell: Shell): Promise<StepResult>;
    install(installation: Installation, shell: Shell, sharing: 'shared' | 'fresh'): Promise<StepResult>;
}
