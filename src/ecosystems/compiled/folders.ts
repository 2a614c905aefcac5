import { posix } from 'node:path';
import type { Tree } from '../../model/tree.js';

/** The folder itself, then those above it, ending with ".". */
export function foldersUpFrom(folder: string): string[] {
  return folder === '.' ? ['.'] : [folder, ...foldersUpFrom(posix.dirname(folder))];
}

export function nearestFolderWith(tree: Tree, folder: string, name: string): string | undefined {
  return foldersUpFrom(folder).find((candidate) => tree.has(posix.join(candidate, name)));
}

export function isInside(path: string, folder: string): boolean {
  return folder === '.' || path.startsWith(`${folder}/`);
}

export function commonest(items: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
