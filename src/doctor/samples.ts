import type { HuntContext } from '../context/context.js';
import { splitOutput } from '../git/run-git.js';

const RECENT_COMMITS = 300;
const RECENT_FILES = 8;
const FILES_TO_TRY = 3;
const DISTANCES = [5, 50];

/** A few of the test files that were changed last, since the next fix is likely to be near them. Short ones come first. */
export async function sampleTestFiles({ store, change, project, ecosystem }: HuntContext): Promise<string[]> {
  const log = await store.git([
    'log',
    '--format=',
    '--name-only',
    '--no-renames',
    `-n${RECENT_COMMITS}`,
    change.head,
  ]);
  const paths = [...new Set([...splitOutput(log), ...project.fix.paths])].filter((path) =>
    project.fix.has(path),
  );
  const firstFew = (matches: (path: string) => boolean | undefined): string[] => {
    const found: string[] = [];
    for (const path of paths) if (found.length < RECENT_FILES && matches(path)) found.push(path);
    return found;
  };
  const own = firstFew((path) => ecosystem.isTestFile(path, project));
  const files = own.length > 0 ? own : firstFew((path) => ecosystem.hasInlineTests?.(path, project));
  const lengthOf = (path: string): number => project.fix.read(path)?.length ?? 0;
  return files.sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, FILES_TO_TRY);
}

/** A near and a far commit on the main line. */
export function olderCommits({ history, change }: HuntContext): string[] {
  const mainline: string[] = [];
  const parentOf = (commit: string): string | undefined => history.get(commit)?.parents[0];
  for (
    let commit = parentOf(change.head);
    commit && mainline.length < Math.max(...DISTANCES);
    commit = parentOf(commit)
  )
    mainline.push(commit);
  const [near = 0, far = 0] = DISTANCES;
  const places = [Math.min(near, Math.ceil(mainline.length / 2)), Math.min(far, mainline.length)];
  return [...new Set(places.flatMap((place) => mainline[place - 1] ?? []))];
}
