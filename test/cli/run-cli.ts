import { resolve } from 'node:path';
import { execa } from 'execa';

export const CLI = resolve('dist/cli.js');

/** Starts the bundled command. The promise is also the process, and never rejects. */
export function firstfail(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { FORCE_COLOR: undefined, ...options.env };
  return execa(process.execPath, [CLI, ...args], { ...options, env, reject: false, stdin: 'ignore' });
}

export async function firstfailJson(...args: string[]) {
  const { stdout, stderr, exitCode } = await firstfail([...args, '--json']);
  if (exitCode !== 0) throw new Error(`firstfail exited with ${exitCode}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Drops what differs between two runs of the same work: durations, and logs that quote them. */
export function withoutTimings(value: unknown) {
  return JSON.parse(
    JSON.stringify(value, (key, item) => (key === 'seconds' || key === 'log' ? undefined : item)),
  );
}
