import { posix } from 'node:path';
import { foldersAbove } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';

/** The file that `import a.b` would load, with these folders on the path. */
export function fileOfModule(tree: Tree, roots: readonly string[], module: string): string | undefined {
  return roots
    .map((root) => posix.join(root, module.replaceAll('.', '/')))
    .flatMap((stem) => [posix.join(stem, '__init__.py'), `${stem}.py`])
    .find((path) => tree.has(path));
}

/** Its dotted name, counted from the deepest root that holds it. */
export function moduleOfFile(roots: readonly string[], path: string): string | undefined {
  const root = foldersAbove(path).find((folder) => roots.includes(folder));
  if (root === undefined) return undefined;
  const module = posix
    .relative(root, path)
    .replace(/(?:\/__init__)?\.py$/, '')
    .replaceAll('/', '.');
  return /^[\p{L}\p{N}_.]+$/u.test(module) ? module : undefined;
}

/** The nearest folder above a file that is no package. The runners put it on the path. */
export function packageRootOf(tree: Tree, path: string): string {
  return foldersAbove(path).find((folder) => !tree.has(posix.join(folder, '__init__.py'))) ?? '.';
}
