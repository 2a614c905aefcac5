import { listSome } from '../../model/text.js';
import type { SourceFile } from '../../transplant/syntax/node.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import type { Snapshot } from '../ecosystem.js';
import type { Approach, Variant } from './approach.js';
import type { Layout } from './layout.js';
import { repath } from './repath.js';
import { maskOlderAssertions, mayDefine, sliceTo } from './slice.js';

export interface Adaptation {
  edits: Record<string, string>;
  alterations: string[];
}

/** The test side as a variant needs it. `replaced` are the files that its configuration has rewritten or removed. */
export async function adapt(
  { closure, fix, project }: Approach,
  snapshot: Snapshot,
  here: Layout,
  test: Variant['test'],
  replaced: Record<string, string | null>,
): Promise<Adaptation> {
  const { tree, tests } = snapshot;
  if (test === 'whole' || tests.length === 0) return { edits: {}, alterations: [] };
  const alterations = new Set<string>();
  const sources: SourceFile[] = [];
  for (const path of closure.testSide.filter((one) => tree.has(one) && replaced[one] !== null)) {
    const source = await parseSource(path, replaced[path] ?? tree.read(path) ?? '');
    const own = tests.filter(({ file }) => file === path);
    const atBase = test === 'masked' && own.length > 0 ? await project.readAtBase(path) : undefined;
    const isEdited = atBase !== undefined && own.some((one) => mayDefine(atBase, one));
    const masked = isEdited ? maskOlderAssertions(source, await parseSource(path, atBase), own) : source.text;
    if (masked !== source.text)
      alterations.add(`Left out the assertions in ${path} that are older than the fix.`);
    sources.push(await parseSource(path, masked));
  }

  const edits: Adaptation['edits'] = {};
  const sliced = snapshot.needsNeighbours
    ? new Map(sources.map(({ path, text }) => [path, text]))
    : sliceTo(sources, tests);
  const cut = sources.filter(({ path, text }) => sliced.get(path) !== text).map(({ path }) => path);
  if (cut.length > 0) alterations.add(`Cut ${listSome(cut)} down to the selected tests and what they use.`);
  const relocation = { fix, here, isTestSide: project.isTestSide, moves: snapshot.moves };
  for (const [path, slice] of sliced) {
    const { text, notes } = await repath(await parseSource(path, slice), relocation);
    for (const note of notes) alterations.add(note);
    if (text !== tree.read(path)) edits[path] = text;
  }
  return { edits, alterations: [...alterations] };
}
