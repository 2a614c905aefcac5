import type { Command } from '../ecosystems/ecosystem.js';
import { type ProcessResult } from '../process/run-process.js';
import type { Workers } from '../process/workers.js';
/** Where and how commands run: one folder, one environment, one time limit. */
export interface Shell {
    root: string;
    env: Record<string, string>;
    /** Absolute folders of installed tools, searched after the command's own. */
    toolPath: readonly string[];
    workers: Workers;
    timeLimitMs: number;
    signal: AbortSignal;
}
export interface StepResult {
    ok: boolean;
    log: string;
}
export declare function runIn(shell: Shell, command: Command): Promise<ProcessResult>;
/** Runs commands until one fails (`all`) or until one succeeds (`any`). */
export declare function runSteps(shell: Shell, commands: readonly Command[], need: 'all' | 'any'): Promise<StepResult>;
