import { posix } from 'node:path';
import type { Project } from '../ecosystems/ecosystem.js';
import { getOrCompute, groupBy } from '../model/collections.js';
import { foldersAbove, isWithin } from '../model/paths.js';
import { mentions } from '../model/text.js';
import type { Tree } from '../model/tree.js';

const MIN_SAMPLES = 20;
const knownFiles = new WeakMap<Tree, Map<string, string[]>>();

/** The folder that holds a file of one test case, among many folders that hold files of the same names. */
export function sampleOf(path: string, { fix, testRootOf, hasTestName }: Project): string | undefined {
  const filesIn = getOrCompute(knownFiles, fix, () => groupBy(fix.paths, posix.dirname));
  const namesIn = (folder: string): string[] =>
    (filesIn.get(folder) ?? []).map((file) => posix.basename(file));
  const isSample = (folder: string): boolean => {
    const names = new Set(namesIn(folder));
    const siblings = [...filesIn.keys()].filter((other) => posix.dirname(other) === posix.dirname(folder));
    const alike = siblings.filter((other) => namesIn(other).some((name) => names.has(name)));
    return (
      alike.length >= Math.max(MIN_SAMPLES, siblings.length / 2) && !filesIn.get(folder)?.some(hasTestName)
    );
  };
  const root = testRootOf(path);
  // The folders of the suites may look alike too, so the innermost counts.
  return foldersAbove(path).find(
    (folder) => root && isWithin(posix.dirname(folder), root) && isSample(folder),
  );
}

/** The samples that a change touches, and those beside them that they name. */
export function samplesInUse(project: Project, dataFiles: readonly string[]): string[] {
  const changed = [...new Set(dataFiles.flatMap((path) => sampleOf(path, project) ?? []))];
  const { paths } = project.fix;
  const named = changed.flatMap((sample) => {
    const text = paths
      .flatMap((path) => (isWithin(path, sample) ? [project.fix.read(path) ?? ''] : []))
      .join('\n');
    const siblings = new Set(paths.flatMap((path) => folderBeside(sample, path) ?? []));
    return [...siblings].filter((folder) => mentions(text, `../${posix.basename(folder)}`));
  });
  return [...new Set([...changed, ...named])];
}

/** Whether a file belongs to another sample than these, in one of their collections. */
export function isOfOtherSample(path: string, samples: readonly string[]): boolean {
  const folders = samples.flatMap((sample) => folderBeside(sample, path) ?? []);
  return folders.some((folder) => !samples.includes(folder));
}

function folderBeside(sample: string, path: string): string | undefined {
  const collection = posix.dirname(sample);
  const end = isWithin(path, collection) ? path.indexOf('/', collection.length + 1) : -1;
  return end < 0 ? undefined : path.slice(0, end);
}
