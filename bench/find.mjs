import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { timed } from './processes.mjs';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
// firstfail stops at its own limit, and needs a moment to report.
const GRACE_MS = 30_000;

/** Runs `firstfail find`, and saves its result under `name`. */
export async function timeFind(cli, question, { env, limitMs, findOptions, resultPrefix }, name) {
  const { stdout, stderr, exitCode, seconds } = await timed(
    [process.execPath, cli, 'find', ...question, '--json', '--time-limit', `${limitMs}ms`, ...findOptions],
    { env, limitMs: limitMs + GRACE_MS },
  );
  if (exitCode !== 0) return { error: stderr?.slice(-300), probed: 0, seconds };
  writeFileSync(`${resultPrefix}-${name}.json`, stdout);
  const result = JSON.parse(stdout);
  const others = result.probes.filter(({ commit }) => commit !== result.fix && commit !== result.base);
  return { result, probed: new Set(others.map(({ commit }) => commit)).size, seconds };
}
