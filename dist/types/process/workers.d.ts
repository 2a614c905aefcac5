import type { ProcessRequest, ProcessResult } from './run-process.js';
export type WorkerRequest = Omit<ProcessRequest, 'cwd'> & {
    line: string;
};
/**
 * Long-lived programs that take a line on standard input, and reply with their output and then the line
 * `\0exit CODE`. A compiler that is kept warm this way is several times faster.
 */
export declare class Workers {
    private readonly started;
    /** Throws when aborted. A worker that ran out of time or died is not used again. */
    ask(request: WorkerRequest): Promise<ProcessResult>;
    stop(): void;
}
