import { constants } from 'node:os';
import { execa } from 'execa';
import { fullDiskError } from '../model/errors.js';
import { BoundedLog } from './bounded-log.js';
import { ProcessTree } from './process-tree.js';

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
  /** For a crash, what a shell would give. Undefined when it was killed or never started. */
  exitCode: number | undefined;
  timedOut: boolean;
  /** The program is missing, or its arguments are too long. */
  neverStarted?: boolean;
  /** Standard output alone. Its size limit is large enough for a test report. */
  stdout: string;
  /** Both streams. */
  log: string;
}

const CRASH_SIGNALS = ['SIGSEGV', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGILL', 'SIGTRAP'] as const;
const LONGEST_STDOUT = 16 * 1024 * 1024;
const LONGEST_LOG = 64 * 1024;
// After the tree is killed, only a process that escaped it can still hold the pipes open.
const PIPE_GRACE_MS = 1000;

/** Runs a command with its output captured. No process of its tree outlives it. Throws when aborted. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { program, args, cwd, env, signal } = request;
  signal.throwIfAborted();
  const tree = new ProcessTree();
  const child = execa(program, args, { ...tree.spawnOptions(env), cwd, stdin: 'ignore' });
  tree.adopt(child.pid);

  const stdout = new BoundedLog(LONGEST_STDOUT);
  const log = new BoundedLog(LONGEST_LOG);
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    stdout.append(text);
    log.append(text);
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => log.append(text));

  let timedOut = false;
  const end = (): void => tree.end();
  let timer = setTimeout(() => {
    timedOut = true;
    end();
  }, request.timeLimitMs);
  signal.addEventListener('abort', end);
  child.once('exit', () => {
    end();
    clearTimeout(timer);
    timer = setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, PIPE_GRACE_MS);
  });

  const result = await child;
  clearTimeout(timer);
  signal.removeEventListener('abort', end);
  end();
  signal.throwIfAborted();
  if (result.code === 'ENOSPC') throw fullDiskError();
  const neverStarted = child.pid === undefined;
  if (neverStarted) log.append(`Error: could not start ${program} (${result.code}).`);
  const crash = CRASH_SIGNALS.find((name) => name === result.signal);
  const exitCode = crash ? 128 + constants.signals[crash] : result.exitCode;
  return { exitCode, timedOut, neverStarted, stdout: stdout.toString(), log: log.toString() };
}
