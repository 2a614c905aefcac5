import { posix } from 'node:path';

/** A program that shows a bug by failing, and exits with 0 where the bug is absent. */
export interface Script {
  /** Its path from the top of the repository if it lies there, or else its file name. The extension tells its language. */
  path: string;
  text: string;
}

export const LARGEST_SCRIPT = 1024 * 1024;

const INTERPRETERS: Record<string, string> = { '.rb': 'ruby', '.pl': 'perl', '.php': 'php', '.lua': 'lua' };

/** The command for a script in none of the languages that firstfail knows. `path` is absolute, or starts with "./". */
export function commandOfScript({ path, text }: Script): [program: string, ...args: string[]] {
  return text.startsWith('#!') ? [path] : [INTERPRETERS[posix.extname(path)] ?? 'bash', path];
}
