import { posix } from 'node:path';
import type { Tree } from '../model/tree.js';
import { hasTestName, type TestSide, testRootOf } from './test-side.js';

export interface CarryRequest {
  fix: Tree;
  testFiles: readonly string[];
  /** What the test files import, at any depth. */
  imported: readonly string[];
  changed: readonly string[];
  isTestSide: TestSide;
  isTestFile(path: string): boolean;
}

/**
 * The files that travel from the fix into every snapshot. Data can be opened under a computed name, so
 * everything in the tests' folders travels except other tests.
 */
export function filesToCarry(request: CarryRequest): string[] {
  const { fix, testFiles, isTestSide } = request;
  const roots = testFiles.flatMap((file) => {
    const root = testRootOf(file);
    return root === undefined ? [] : [root];
  });
  const folders = testFiles.map((file) => posix.dirname(file));
  const isNear = (path: string): boolean => {
    const root = testRootOf(path);
    if (root === undefined) return false;
    const holder = posix.dirname(root);
    return (
      roots.includes(root) ||
      folders.some((folder) => holder === '.' || `${folder}/`.startsWith(`${holder}/`))
    );
  };
  const support = fix.paths.filter(
    (path) => isNear(path) && !(hasTestName(path) && request.isTestFile(path)),
  );
  const wanted = new Set([...testFiles, ...request.imported, ...request.changed, ...support]);
  return [...wanted].filter((path) => isTestSide(path) && fix.has(path));
}
