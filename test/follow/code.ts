import type { Code } from '../../src/follow/code.js';
import { syntaxPatchOf } from '../../src/follow/patch.js';
import { mentions } from '../../src/model/text.js';

type Files = Record<string, string>;

/** A commit that has these files and no history. */
export function codeOf(files: Files): Code {
  return {
    read: async (path) => files[path],
    movedTo: async () => undefined,
    nearerVersionOf: async () => undefined,
    filesHolding: async (word) => Object.keys(files).filter((path) => mentions(files[path]!, word)),
  };
}

export async function stepOf(before: Files, after: Files) {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  const [parent, code] = [codeOf(before), codeOf(after)];
  return { parent, code, patch: await syntaxPatchOf(parent, code, paths) };
}
