import { idOf, type Node, withDescendants } from '../../search/graph.js';
import { isClear } from '../../verdict/judge.js';
import { renamesIn } from '../../verdict/origins.js';
import type { BisectSession } from './session.js';
import { inspectSkipBoundary } from './skip-boundary.js';
import type { TestHistory } from './test-history.js';

/** Tries harder at the commits just below an oldest failure. Resolves with whether anything new was tried. */
export async function crossSkipBoundary(
  session: BisectSession,
  test: TestHistory,
  boundaries: readonly { failure: Node; parent: Node }[],
): Promise<boolean> {
  for (const { failure, parent } of boundaries) {
    if (await followRenames(session, test, failure, parent)) return true;
    if (await session.tryLastResorts(idOf(session.space.graph, parent))) return true;
  }
  return false;
}

/** When the commit renamed something that the test uses, older commits get the test with the older name. */
async function followRenames(
  session: BisectSession,
  test: TestHistory,
  failure: Node,
  parent: Node,
): Promise<boolean> {
  const { context, space, inspected } = session;
  const { graph } = space;
  const key = `${test.file} ${failure} ${parent}`;
  if (inspected.has(key)) return false;
  inspected.add(key);
  const { blocks, newNames } = await inspectSkipBoundary(
    context,
    test,
    idOf(graph, parent),
    idOf(graph, failure),
  );
  const renames = renamesIn(blocks, newNames);
  if (renames.length === 0) return false;

  const later = withDescendants(graph, [failure]);
  const appliesTo = (commit: string): boolean => later[graph.nodeOf.get(commit) ?? failure] === 0;
  session.renames.push(...renames.map((rename) => ({ ...rename, commit: idOf(graph, failure), appliesTo })));
  if (!isClear(await session.experiment(test, { commit: idOf(graph, parent), purpose: 'drift' }))) {
    session.renames.splice(-renames.length);
    return false;
  }
  for (const other of session.active) {
    const blocked = other.commits.filter((commit) => appliesTo(commit) && !other.isClearAt(commit));
    for (const commit of blocked) other.forget(commit);
  }
  return true;
}
