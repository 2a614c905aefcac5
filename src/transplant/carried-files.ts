import { posix } from 'node:path';
import { addedCases } from '../adaptations/added-cases.js';
import type { Project } from '../ecosystems/ecosystem.js';
import { hasGrammar } from '../ecosystems/table.js';
import type { PathClassifier } from '../model/paths.js';
import { isWithin } from '../model/paths.js';
import type { Tree } from '../model/tree.js';

export interface CarryRequest extends PathClassifier {
  fix: Tree;
  testFiles: readonly string[];
  /** What the test files import, at any depth. */
  imported: readonly string[];
  changed: readonly string[];
  isTestFile(path: string): boolean;
}

/**
 * The files that are carried from the fix into every snapshot. Data can be opened under a computed name, so
 * everything in the tests' folders is carried except other tests.
 */
export function filesToCarry(request: CarryRequest): string[] {
  const { fix, testFiles, isTestSide, hasTestName, testRootOf } = request;
  const roots = testFiles.flatMap((file) => testRootOf(file) ?? []);
  const folders = testFiles.map((file) => posix.dirname(file));
  const isNear = (path: string): boolean => {
    const root = testRootOf(path);
    if (root === undefined) return false;
    return roots.includes(root) || folders.some((folder) => isWithin(folder, posix.dirname(root)));
  };
  // The fix's manifest would not fit an old commit's workspace.
  const isOfOwnModule = (path: string): boolean => {
    const root = posix.dirname(path);
    if (root !== testRootOf(path) || !request.isManifest(path)) return false;
    return !roots.includes(root) || folders.some((folder) => isWithin(folder, posix.join(root, 'src')));
  };
  const support = fix.paths.filter(
    (path) => isNear(path) && !isOfOwnModule(path) && !(hasTestName(path) && request.isTestFile(path)),
  );
  const wanted = new Set([...testFiles, ...request.imported, ...request.changed, ...support]);
  return [...wanted].filter((path) => isTestSide(path) && fix.has(path));
}

/** The carried data files that the fix extends, each cut down to the cases that it adds. */
export async function addedData(
  project: Project,
  carried: readonly string[],
): Promise<Record<string, string>> {
  const edits: Record<string, string> = {};
  for (const path of project.changed.filter((file) => carried.includes(file) && !hasGrammar(file))) {
    const text = project.fix.read(path) ?? '';
    const added = await addedCases.apply({ path, text, atBase: await project.readAtBase(path) });
    if (added !== text) edits[path] = added;
  }
  return edits;
}
