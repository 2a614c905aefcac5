import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectRoot, WorkflowSetup } from '../ecosystems/language.js';
import { LANGUAGES } from '../ecosystems/table.js';
import { messageOf, UsageError } from '../model/errors.js';
import { withoutBom } from '../model/text.js';

/** The toolchains that the files at the root of a repository call for. */
export function detectToolchains(folder: string): WorkflowSetup[] {
  const root: ProjectRoot = {
    find: (...names) => names.find((name) => existsSync(join(folder, name))),
    readJson: (name) => readJson(join(folder, name)),
  };
  const found = LANGUAGES.flatMap(({ setup }) => setup(root) ?? []);
  return found.sort((a, b) => Number(a.isLast ?? false) - Number(b.isLast ?? false));
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(withoutBom(readFileSync(path, 'utf8')));
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}.`, 'Correct it, and run this again.');
  }
}
