import { posix } from 'node:path';
import type { Project } from '../ecosystems/ecosystem.js';
import { groupBy } from '../model/collections.js';
import { foldersAbove, isWithin } from '../model/paths.js';
import { mentions } from '../model/text.js';

// A smaller set of data files is more likely to be parts of one case than many cases.
const MIN_FILES_IN_COLLECTION = 20;

/**
 * Those carried files that are other tests' cases. When a fix adds two golden files to hundreds, the rest describe
 * code that an old commit does not have yet, and can stop the run before the new case is reached.
 */
export function otherCases(project: Project, carried: readonly string[]): string[] {
  const code = carried.filter(project.isCodeFile);
  const data = carried.filter((path) => !project.isCodeFile(path));
  const changed = data.filter((path) => project.changed.includes(path));
  const holdsOnlyData = (folder: string): boolean =>
    project.isTestSide(`${folder}/_`) && !code.some((path) => isWithin(path, folder));
  const collections = new Set(changed.flatMap((path) => foldersAbove(path).findLast(holdsOnlyData) ?? []));
  const text = [...code, ...changed].map((path) => project.fix.read(path) ?? '').join('\n');
  const changedStems = new Set(changed.map(stemOf));
  // A file of another kind, such as a logger's settings among XML samples, is no case.
  const kinds = new Set(
    data.filter((path) => changedStems.has(stemOf(path))).map((path) => posix.extname(path)),
  );
  const isOtherCase = (path: string): boolean =>
    kinds.has(posix.extname(path)) && !changedStems.has(stemOf(path)) && !mentions(text, stemOf(path));
  const isNeededWhole = (folder: string, files: readonly string[]): boolean =>
    changed.some((path) => isWithin(path, folder))
      ? files.length < MIN_FILES_IN_COLLECTION
      : mentions(text, posix.basename(folder));
  return [...collections]
    .map((collection) => data.filter((path) => isWithin(path, collection)))
    .filter(({ length }) => length >= MIN_FILES_IN_COLLECTION)
    .flatMap((files) => [...groupBy(files, (path) => posix.dirname(path))])
    .flatMap(([folder, files]) => (isNeededWhole(folder, files) ? [] : files.filter(isOtherCase)));
}

/** A case travels after all when a selected test is named after it or after its folder. */
export function casesOfTests(cases: readonly string[], testNames: readonly string[]): string[] {
  const names = testNames.join('\n');
  const stems = new Set(cases.map(stemOf).filter((stem) => mentions(names, stem)));
  const isInNamedFolder = (path: string): boolean => {
    const folder = posix.basename(posix.dirname(path));
    return testNames.some((name) => name.endsWith(folder));
  };
  return cases.filter((path) => stems.has(stemOf(path)) || isInNamedFolder(path));
}

/** The name without any extension, which an input and its expected output usually share. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<=.)\..*$/, '');
}
