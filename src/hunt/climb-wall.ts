import { idOf, lineage, type Node } from '../search/graph.js';
import { renamesIn } from '../verdict/origins.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';
import { inspectWall } from './wall.js';

/** Tries harder where the evidence stops. Resolves with whether anything new is being tried. */
export async function climbWall(
  pursuit: Pursuit,
  trail: Trail,
  walls: readonly { failure: Node; parent: Node }[],
): Promise<boolean> {
  for (const { failure, parent } of walls) {
    if (await followRenames(pursuit, trail, failure, parent)) return true;
    if (await pursuit.reconsider(idOf(pursuit.terrain.graph, parent))) return true;
  }
  return false;
}

/** When the commit renamed something that the test uses, older commits get the test with the older name. */
async function followRenames(pursuit: Pursuit, trail: Trail, failure: Node, parent: Node): Promise<boolean> {
  const { theCase, prober, terrain } = pursuit;
  const { graph } = terrain;
  if (!pursuit.isFirstVisit(`${trail.file} ${failure} ${parent}`)) return false;
  const { blocks, newNames } = await inspectWall(theCase, trail, idOf(graph, parent), idOf(graph, failure));
  const renames = renamesIn(blocks, newNames);
  if (renames.length === 0) return false;

  const later = lineage(graph, [failure]);
  const appliesTo = (commit: string): boolean => later[graph.nodeOf.get(commit) ?? failure] === 0;
  prober.renames.push(...renames.map((rename) => ({ ...rename, commit: idOf(graph, failure), appliesTo })));
  const { outcome } = await pursuit.trial(trail, { commit: idOf(graph, parent), purpose: 'drift' });
  if (outcome !== 'pass' && outcome !== 'fail') {
    prober.renames.splice(-renames.length);
    return false;
  }
  for (const other of pursuit.active) {
    const isBlocked = (commit: string): boolean =>
      !/^(?:pass|fail)$/.test(other.judgementAt(commit)?.outcome ?? '');
    for (const commit of other.commits.filter(appliesTo).filter(isBlocked)) other.forget(commit);
  }
  return true;
}
