import { posix } from 'node:path';
import { groupBy } from '../../../model/collections.js';
import type { Project } from '../../ecosystem.js';

/** The names of data files, without their folders and extensions. */
export interface DataRows {
  changed: string[];
  others: string[];
}

const MIN_FILES_IN_COLLECTION = 20;

/**
 * A test often has one row for each of hundreds of data files. When the change adds such a file and leaves the
 * test file alone, the rows of the other files can take minutes, and are not what the change is about.
 */
export function dataRowsOf(
  files: readonly string[],
  { fix, changed, isTestSide }: Project,
): DataRows | undefined {
  if (files.some((file) => changed.includes(file))) return undefined;
  const stemOf = (path: string): string => posix.basename(path).replace(/\..*/, '');
  const changedStems = changed.filter(isTestSide).map(stemOf);
  const others = [...groupBy(fix.paths.filter(isTestSide), posix.dirname).values()]
    .filter(({ length }) => length >= MIN_FILES_IN_COLLECTION)
    .flatMap((collection) => collection.map(stemOf))
    .filter((stem) => !changedStems.includes(stem));
  return changedStems.length > 0 ? { changed: changedStems, others } : undefined;
}
