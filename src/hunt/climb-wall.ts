import { idOf, type Node } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';

/** Tries harder where the evidence stops. Resolves with whether anything new was tried. */
export async function climbWall(
  pursuit: Pursuit,
  walls: readonly { failure: Node; parent: Node }[],
): Promise<boolean> {
  for (const { parent } of walls) {
    if (await pursuit.reconsider(idOf(pursuit.terrain.graph, parent))) return true;
  }
  return false;
}
