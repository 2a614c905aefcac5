import { posix } from 'node:path';
import type { ProbeContext } from '../context/stage-contexts.js';
import type { Suite } from '../ecosystems/ecosystem.js';
import { formerNames, movesBetween } from '../git/diff.js';
import { getOrCompute } from '../model/collections.js';
import { mentions } from '../model/text.js';
import type { Tree } from '../model/tree.js';

const MAX_FOLLOWED = 8;
const knownNames = new WeakMap<Suite, Map<string, Promise<string[]>>>();

/**
 * From the fix's paths to where a commit has those files. A file that was rewritten since no longer looks like its
 * older self, so those that the tests name are followed through their history.
 */
export async function movedFiles(
  { store, change, project }: ProbeContext,
  suite: Suite,
  commit: string,
  tree: Tree,
): Promise<Map<string, string>> {
  const moves = await movesBetween(store, change.fix, commit);
  const tests = suite.files.map((file) => project.fix.read(file) ?? '').join('\n');
  const lost = suite.imported.filter(
    (path) => !tree.has(path) && !moves.has(path) && mentions(tests, posix.parse(path).name),
  );
  const namesByPath = getOrCompute(knownNames, suite, () => new Map<string, Promise<string[]>>());
  for (const path of lost.slice(0, MAX_FOLLOWED)) {
    const names = await getOrCompute(namesByPath, path, () => formerNames(store, change.fix, path));
    // The history also leads to the original of a copy, which is still there at the fix.
    const former = names.find((name) => tree.has(name) && !project.fix.has(name));
    if (former) moves.set(path, former);
  }
  return moves;
}
