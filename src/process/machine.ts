import { realpathSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const USUAL_PROGRAMS: readonly string[] = [
  'node',
  'npm',
  'python3',
  'uv',
  'java',
  'mvn',
  'gradle',
  'ant',
  'go',
  'cc',
];
const ABSOLUTE_SCRIPT = /(?<![\w.])\/[^\s'";|&]+\.(?:sh|bash|py|[cm]?js|rb|pl)\b/g;
// The runner gives each job another.
const PASSING_VARIABLE = 'RUNNER_TRACKING_ID';

/** What replayed code finds on this machine: equal as long as no program or variable of it is changed. */
export function describeMachine(env: Record<string, string>, scripts: readonly string[]): unknown {
  const words = scripts.flatMap((script) => script.match(/[\w.+-]+/g) ?? []);
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
  const programs = [...new Set([...USUAL_PROGRAMS, ...words])].map((name) =>
    folders.map((folder) => describeProgram(join(folder, name))).find(Boolean),
  );
  // Any other file that a command names may be one that it writes.
  const named = scripts.flatMap((script) => script.match(ABSOLUTE_SCRIPT) ?? []).map(describeProgram);
  const variables = Object.entries(env).filter(([name]) => name !== PASSING_VARIABLE);
  return [process.platform, process.arch, programs, named, variables.sort()];
}

function describeProgram(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${realpathSync(path)} ${stats.size} ${stats.mtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}
