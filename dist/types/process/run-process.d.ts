export interface ProcessRequest {
    program: string;
    args: readonly string[];
    cwd: string;
    /** The whole environment: nothing is inherited. */
    env: Record<string, string>;
    timeLimitMs: number;
    signal: AbortSignal;
}
export interface ProcessResult {
    /** Undefined when it was killed or never started. */
    exitCode: number | undefined;
    timedOut: boolean;
    /** Standard output alone, with room for a report. */
    stdout: string;
    /** Both streams. */
    log: string;
}
/** Runs a command with its output captured. No process of its tree outlives it. Throws when aborted. */
export declare function runProcess(request: ProcessRequest): Promise<ProcessResult>;
