import { tmpdir } from 'node:os';
import { execa } from 'execa';
import { ProcessTree } from './process-tree.js';
import type { ProcessRequest, ProcessResult } from './run-process.js';

export type WorkerRequest = Omit<ProcessRequest, 'cwd'> & { line: string };

const END_OF_REPLY = /(?:^|\n)\0exit (\d+)\n$/;

/**
 * Long-lived programs that take a line on standard input, and reply with their output and then the line
 * `\0exit CODE`. A compiler that is kept warm this way is several times faster.
 */
export class Workers {
  private readonly started = new Map<string, Set<Worker>>();

  /** Throws when aborted. A worker that ran out of time or died is not used again. */
  async ask(request: WorkerRequest): Promise<ProcessResult> {
    request.signal.throwIfAborted();
    const key = JSON.stringify([request.program, request.args]);
    const workers = this.started.get(key) ?? new Set();
    const worker = [...workers].find(({ isAlive, isBusy }) => isAlive && !isBusy) ?? new Worker(request);
    this.started.set(key, workers.add(worker));
    const result = await worker.ask(request);
    request.signal.throwIfAborted();
    return result;
  }

  stop(): void {
    for (const workers of this.started.values()) for (const worker of workers) worker.stop();
  }
}

class Worker {
  isAlive = true;
  isBusy = false;
  private readonly tree = new ProcessTree();
  private readonly send: (text: string) => void;
  private output = '';
  private onReply: (exitCode: number | undefined) => void = () => undefined;

  constructor({ program, args, env }: WorkerRequest) {
    const child = execa(program, args, { ...this.tree.spawnOptions(env), cwd: tmpdir(), all: true });
    this.tree.adopt(child.pid);
    this.send = (text) => child.stdin.write(text);
    child.all.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      const code = END_OF_REPLY.exec(this.output)?.[1];
      if (code !== undefined) this.onReply(Number(code));
    });
    void child.then(() => {
      this.stop();
      this.onReply(undefined);
    });
  }

  async ask({ line, timeLimitMs, signal }: WorkerRequest): Promise<ProcessResult> {
    this.isBusy = true;
    let timedOut = false;
    const stop = (): void => this.stop();
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeLimitMs);
    signal.addEventListener('abort', stop);
    const exitCode = await new Promise<number | undefined>((resolve) => {
      this.onReply = resolve;
      this.send(`${line}\n`);
    });
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    const log = this.output.replace(END_OF_REPLY, '\n');
    this.output = '';
    this.isBusy = false;
    return { exitCode, timedOut, stdout: log, log };
  }

  stop(): void {
    this.isAlive = false;
    this.tree.end();
  }
}
