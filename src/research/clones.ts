import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { resolveCommit } from '../git/clone.js';
import { UsageError } from '../model/errors.js';
import { isFolder } from '../storage/user-files.js';

export interface FoundClone {
  /** Relative to the folder of clones. */
  name: string;
  path: string;
}

/** The clone of `owner/name`. A bare project name, such as Defects4J's "Time", means the clone that holds the fix. */
export async function findClone(clones: string, written: string, fix: string): Promise<FoundClone> {
  const name = cloneName(written);
  const path = join(clones, name);
  if (isClone(path)) return { name, path };
  if (!name.includes('/') && /^[0-9a-f]{7,}$/i.test(fix)) {
    const isLike = (other: string): number => Number(other.toLowerCase().includes(name.toLowerCase()));
    for (const other of clonesIn(clones).sort((a, b) => isLike(b) - isLike(a))) {
      if (await resolveCommit(join(clones, other), fix)) return { name: other, path: join(clones, other) };
    }
    throw new UsageError(`No clone in ${clones} holds the fix of ${name}.`, 'Clone the repository there.');
  }
  throw new UsageError(`There is no clone at ${path}.`, 'Clone the repository there.');
}

// Without this check git would climb to a repository that holds the clones folder.
function isClone(path: string): boolean {
  return existsSync(join(path, '.git')) || existsSync(join(path, 'objects'));
}

function clonesIn(clones: string): string[] {
  const inside = (folder: string): string[] =>
    isFolder(join(clones, folder))
      ? readdirSync(join(clones, folder))
          .sort()
          .map((name) => join(folder, name))
      : [];
  return inside('.')
    .flatMap((name) => (isClone(join(clones, name)) ? [name] : inside(name)))
    .filter((name) => isClone(join(clones, name)));
}

function cloneName(written: string): string {
  const name = written
    .replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:)/, '')
    .replaceAll('\\', '/')
    .replace(/(?:\.git)?\/*$/, '');
  if (name.split('/').every((part) => /^[^\p{Cc}:]+$/u.test(part) && !/^\.+$/.test(part))) return name;
  throw new UsageError(`\`${written}\` does not name a folder under the clones.`, 'Write it as owner/name.');
}
