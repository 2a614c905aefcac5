import { chmodSync } from 'node:fs';
import { extname, join } from 'node:path';
import { LANGUAGES } from '../ecosystems/table.js';
import type { Command } from '../model/recipe.js';
import { writeFiles } from './files.js';

export interface Fixup {
  /** Relative to the repository. */
  path: string;
  text: string;
}

const INTERPRETERS: Record<string, string> = Object.assign({}, ...LANGUAGES.map((one) => one.interpreters));

/** Puts the script where it lives at the fix, so that paths relative to it lead into the snapshot. */
export function placeFixup({ path, text }: Fixup, root: string, env: Record<string, string>): Command {
  // A shell takes a carriage return for part of the command.
  writeFiles(root, { [path]: text.replace(/\r\n/g, '\n') });
  const script = join(root, path);
  chmodSync(script, 0o755);
  const [program, ...args] = text.startsWith('#!') ? [script] : [INTERPRETERS[extname(path)] ?? 'sh', script];
  return { program: program as string, args, cwd: '.', env };
}
