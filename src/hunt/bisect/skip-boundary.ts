import type { ChangeContext } from '../../context/stage-contexts.js';
import { changedBlocks, linesHolding } from '../../git/line-history.js';
import { namesUsed } from '../../transplant/names-used.js';
import { type ChangedBlock, vocabularyOf } from '../../verdict/origins.js';
import type { TestHistory } from './test-history.js';

/** A commit that shows the bug, and its parent, which `git bisect` would skip: the test gives no answer there. */
export interface SkipBoundary {
  parent: string;
  commit: string;
  /** What the commit changes in production code. */
  blocks: ChangedBlock[];
  /** Names that the test file uses and the commit brings into the files that it changes. */
  newNames: string[];
}

export async function inspectSkipBoundary(
  context: ChangeContext,
  test: TestHistory,
  parent: string,
  commit: string,
): Promise<SkipBoundary> {
  const { store, project } = context;
  const blocks = (await changedBlocks(store, parent, commit)).filter(({ path }) =>
    project.isImplementation(path),
  );
  const added = vocabularyOf(blocks.flatMap((block) => block.added));
  const used = (await namesUsed(test.file, project.fix.read(test.file) ?? '')).filter((name) =>
    added.has(name),
  );
  const earlier = (await linesHolding(store, parent, used)).filter(({ path }) =>
    project.isImplementation(path),
  );
  const isNew = (name: string): boolean => {
    // An option can be new to one module although another has long had one of that name.
    const homes = blocks.filter((block) => vocabularyOf(block.added).has(name)).map(({ path }) => path);
    return !vocabularyOf(earlier.filter(({ path }) => homes.includes(path)).map(({ line }) => line)).has(
      name,
    );
  };
  return { parent, commit, blocks, newNames: used.filter(isNew) };
}
