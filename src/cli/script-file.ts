import { realpathSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { Option } from 'commander';
import { openClone } from '../git/clone.js';
import { orUndefined } from '../model/lenient.js';
import { LARGEST_SCRIPT, type Script } from '../model/script.js';
import { decodeText, readInput } from '../storage/user-files.js';

/** A script inside the repository keeps its place, so that its relative imports work. */
export async function readScript(file: string | undefined, repo = '.'): Promise<Script | undefined> {
  if (file === undefined) return undefined;
  const text = decodeText(await readInput(file, LARGEST_SCRIPT), file);
  const { root } = await openClone(repo);
  const path = orUndefined(() => relative(root, realpathSync(file))) ?? '..';
  return { path: /^(?:\.\.|\.git)(?:\/|$)/.test(path) ? basename(file) : path, text };
}

export function scriptOption(): Option {
  const text =
    'A program that fails because of the bug and otherwise exits with 0, to run in place of tests.';
  return new Option('--script <file>', text).conflicts('test');
}
