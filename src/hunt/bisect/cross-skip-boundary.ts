import { idOf, type Node, withDescendants } from '../../search/graph.js';
import { renamesIn } from '../../verdict/origins.js';
import type { BisectSession } from './session.js';
import { inspectSkipBoundary } from './skip-boundary.js';
import type { TestHistory } from './test-history.js';

/** Tries harder where the evidence stops. Resolves with whether anything new is being tried. */
export async function crossSkipBoundary(
  session: BisectSession,
  test: TestHistory,
  boundaries: readonly { failure: Node; parent: Node }[],
): Promise<boolean> {
  for (const { failure, parent } of boundaries) {
    if (await followRenames(session, test, failure, parent)) return true;
    if (await session.reconsider(idOf(session.space.graph, parent))) return true;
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
  const { context, prober, space } = session;
  const { graph } = space;
  if (!session.isFirstVisit(`${test.file} ${failure} ${parent}`)) return false;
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
  prober.renames.push(...renames.map((rename) => ({ ...rename, commit: idOf(graph, failure), appliesTo })));
  const { outcome } = await session.trial(test, { commit: idOf(graph, parent), purpose: 'drift' });
  if (outcome !== 'pass' && outcome !== 'fail') {
    prober.renames.splice(-renames.length);
    return false;
  }
  for (const other of session.active) {
    const isBlocked = (commit: string): boolean =>
      !/^(?:pass|fail)$/.test(other.judgementAt(commit)?.outcome ?? '');
    for (const commit of other.commits.filter(appliesTo).filter(isBlocked)) other.forget(commit);
  }
  return true;
}
