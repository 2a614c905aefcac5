import { changedBlocks, linesHolding } from '../git/line-history.js';
import { namesUsed } from '../transplant/names-used.js';
import { isProse } from '../transplant/test-side.js';
import { type ChangedBlock, vocabularyOf } from '../verdict/origins.js';
import type { Case } from './case.js';
import type { Trail } from './trail.js';

/** The step from a commit where the test gives no answer to its child, where it shows the bug. */
export interface Wall {
  parent: string;
  commit: string;
  /** What the commit changes in production code. */
  blocks: ChangedBlock[];
  /** Names that the test file uses and the commit brings into the files that it changes. */
  newNames: string[];
}

export async function inspectWall(
  theCase: Case,
  trail: Trail,
  parent: string,
  commit: string,
): Promise<Wall> {
  const { store, project } = theCase;
  const blocks = (await changedBlocks(store, parent, commit)).filter(({ path }) =>
    isProduction(theCase, path),
  );
  const added = vocabularyOf(blocks.flatMap((block) => block.added));
  const used = (await namesUsed(trail.file, project.fix.read(trail.file) ?? '')).filter((name) =>
    added.has(name),
  );
  const earlier = (await linesHolding(store, parent, used)).filter(({ path }) => isProduction(theCase, path));
  const isNew = (name: string): boolean => {
    // An option can be new to one module although another has long had one of that name.
    const homes = blocks.filter((block) => vocabularyOf(block.added).has(name)).map(({ path }) => path);
    return !vocabularyOf(earlier.filter(({ path }) => homes.includes(path)).map(({ line }) => line)).has(
      name,
    );
  };
  return { parent, commit, blocks, newNames: used.filter(isNew) };
}

export function isProduction({ project }: Case, path: string): boolean {
  return (
    !project.isTestSide(path) &&
    !isProse(path) &&
    !/(?:^|\/)(?:dist|examples?|bench\w*)\/|\.(?:txt|json|lock)$/.test(path)
  );
}
