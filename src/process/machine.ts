import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../ecosystems/table.js';
import { orUndefined } from '../model/lenient.js';
import { pathFolders } from './environment.js';

const USUAL_PROGRAMS = LANGUAGES.flatMap(({ programs }) => programs);
const PROGRAMS_OF_FIRST_RELEASE = LANGUAGES.slice(0, 5).flatMap(({ programs }) => programs);
const ABSOLUTE_SCRIPT = /(?<![\w.])\/[^\s'";|&]+\.(?:sh|bash|py|[cm]?js|rb|pl)\b/g;
// GitHub's runner gives it a new value in each job.
const PER_JOB_VARIABLE = 'RUNNER_TRACKING_ID';
// That is all of a script, and the part of a binary that holds its build id.
const BYTES_COMPARED = 256 * 1024;

/** Describes the programs and variables that replayed code finds here. It is part of every cache key. */
export function describeMachine(
  env: Record<string, string>,
  scripts: readonly string[],
  by: 'content' | 'time' = 'content',
): unknown {
  const describeProgram = by === 'content' ? byContent : byTime;
  const usual = by === 'content' ? USUAL_PROGRAMS : PROGRAMS_OF_FIRST_RELEASE;
  const words = scripts.flatMap((script) => script.match(/[\w.+-]+/g) ?? []);
  const folders = pathFolders(env);
  const programs = [...new Set([...usual, ...words])].map((name) =>
    folders.map((folder) => describeProgram(join(folder, name))).find(Boolean),
  );
  // Only scripts count, because any other file that a command names may be one that it writes.
  const named = scripts.flatMap((script) => script.match(ABSOLUTE_SCRIPT) ?? []).map(describeProgram);
  const variables = Object.entries(env).filter(([name]) => name !== PER_JOB_VARIABLE);
  return [process.platform, process.arch, programs, named, variables.sort()];
}

function byTime(path: string): string | undefined {
  const stats = orUndefined(() => statSync(path));
  return stats?.isFile() ? `${realpathSync(path)} ${stats.size} ${stats.mtimeMs}` : undefined;
}

/** A set-up action downloads the same toolchain anew in each job, so its time tells nothing. */
function byContent(path: string): string | undefined {
  const stats = orUndefined(() => statSync(path));
  if (!stats?.isFile()) return undefined;
  return `${realpathSync(path)} ${stats.size} ${orUndefined(() => digestOfStart(path)) ?? stats.mtimeMs}`;
}

function digestOfStart(path: string): string {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(BYTES_COMPARED);
    return createHash('sha256')
      .update(bytes.subarray(0, readSync(file, bytes)))
      .digest('hex');
  } finally {
    closeSync(file);
  }
}
