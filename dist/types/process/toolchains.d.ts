import type { Toolchains } from '../model/toolchain.js';
export interface ToolchainSearch {
    /** From the configuration. Each is a toolchain's own folder, or holds several. */
    folders: readonly string[];
    /** The environment of replayed code. Interpreters are asked for their versions in it. */
    env: Record<string, string>;
    /** Our own environment, for the variables that say where installers put things. */
    hints: Record<string, string | undefined>;
    signal: AbortSignal;
}
/** Looks for each kind once, when it is first asked for. */
export declare function installedToolchains(search: ToolchainSearch): Toolchains;
