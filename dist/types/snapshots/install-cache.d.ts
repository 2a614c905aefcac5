import type { Installation } from '../ecosystems/ecosystem.js';
import { type Shell } from './shell.js';
/** Installs kept between runs, as archives. */
export declare class InstallCache {
    private readonly machine;
    private readonly disk;
    constructor(machine: unknown);
    /** Resolves with whether the outputs are now in the shell's folder. */
    restore(installation: Installation, shell: Shell): Promise<boolean>;
    keep(installation: Installation, shell: Shell): Promise<void>;
    trim(): Promise<void>;
    private keyOf;
}
export declare function removeOutputs({ outputs }: Installation, root: string): Promise<void>;
