import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withoutBom } from '../model/text.js';
import type { Tree } from '../model/tree.js';

const LARGEST_SOURCE = 16 * 1024 * 1024;

/** The files now in a folder. Their contents are read on demand, once. */
export function treeAt(root: string): Tree {
  const paths = listFiles(root, '');
  const known = new Set(paths);
  const contents = new Map<string, string | undefined>();
  return {
    paths,
    has: (path) => known.has(path),
    read: (path) => {
      if (!contents.has(path)) contents.set(path, known.has(path) ? readText(join(root, path)) : undefined);
      return contents.get(path);
    },
  };
}

export function readText(path: string, largest: number = LARGEST_SOURCE): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= largest ? withoutBom(readFileSync(path, 'utf8')) : undefined;
  } catch {
    return undefined;
  }
}

function listFiles(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== '.git' && !(name === 'node_modules' && folder === ''))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(root, `${folder}${entry.name}/`) : [folder + entry.name],
    );
}
