import { delimiter, resolve } from 'node:path';
import { fullDiskError, NO_SPACE } from '../model/errors.js';
import type { Command } from '../model/recipe.js';
import { type ProcessResult, runProcess } from '../process/run-process.js';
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

export function runIn(shell: Shell, command: Command): Promise<ProcessResult> {
  const own = (command.path ?? []).map((folder) => resolve(shell.root, folder));
  const PATH = [...own, ...shell.toolPath, shell.env.PATH].join(delimiter);
  const request = {
    program: command.program,
    args: command.args,
    env: { ...shell.env, ...command.env, PATH },
    timeLimitMs: shell.timeLimitMs,
    signal: shell.signal,
  };
  return command.workerRequest === undefined
    ? runProcess({ ...request, cwd: resolve(shell.root, command.cwd) })
    : shell.workers.ask({ ...request, line: command.workerRequest });
}

/** Runs commands until one fails (`all`) or until one succeeds (`any`). */
export async function runSteps(
  shell: Shell,
  commands: readonly Command[],
  need: 'all' | 'any',
): Promise<StepResult> {
  let log = '';
  for (const command of commands) {
    const result = await runIn(shell, command);
    const ok = result.exitCode === 0;
    log += `$ ${[command.program, ...command.args].join(' ').replace(/^sh -c /, '')}\n${result.log}`;
    if (result.timedOut)
      return { ok: false, log: `${log}\nError: stopped after ${shell.timeLimitMs / 1000} s.` };
    if (!ok && NO_SPACE.test(result.log)) throw fullDiskError();
    if (ok === (need === 'any')) return { ok, log };
  }
  return { ok: need === 'all', log };
}
