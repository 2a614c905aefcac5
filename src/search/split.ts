import { firstParentChain, type Node, parentsOf, withAncestors } from './graph.js';
import { installedIn, outcomeAt, type SearchState, weightOf } from './state.js';

// A commit that needs no new install is preferred even if it splits the weight 40 to 60. Such a split
// gives 0.97 bits where an even one gives 1, and an install costs more than that difference.
const INSTALL_PENALTY = 0.1;
// A split of 20 to 80 still gives 0.72 bits.
const SLOW_INSTALL_PENALTY = 0.3;

/**
 * The unprobed commit whose ancestors hold closest to half the weight of `region` (oldest first), or one
 * that comes near and has its dependencies installed already.
 * Weighing every commit's ancestors is quadratic, so only a few near the running median are weighed.
 */
export function halve(state: SearchState, region: readonly Node[]): Node | undefined {
  const isUnprobed = (node: Node): boolean => outcomeAt(state, node) === undefined;
  const open = region.filter(isUnprobed);
  if (open.length <= 1) return open[0];
  const half = weightOf(state, region) / 2;
  let running = 0;
  const median = region.find((node) => {
    running += weightOf(state, [node]);
    return running >= half;
  }) as Node;
  const mainline = firstParentChain(state.graph, region.at(-1) as Node);
  const isInstalled = installedIn(state);
  const penalty = state.prior.isInstallSlow ? SLOW_INSTALL_PENALTY : INSTALL_PENALTY;
  const nearby = [
    open.findLast((node) => node < median),
    open.find((node) => node >= median),
    mainline.find((node) => node < median),
    mainline.findLast((node) => node >= median),
    ...parentsOf(state.graph, median),
    open.findLast((node) => node < median && isInstalled(node)),
    open.find((node) => node >= median && isInstalled(node)),
  ].filter((node): node is Node => node !== undefined && open.includes(node));

  const imbalance = (candidate: Node): number => {
    const below = withAncestors(state.graph, [candidate]);
    const older = region.filter((node) => below[node]);
    return Math.abs(weightOf(state, older) - half) + (isInstalled(candidate) ? 0 : penalty * 2 * half);
  };
  return [...new Set(nearby)]
    .map((node) => ({ node, imbalance: imbalance(node) }))
    .sort((a, b) => a.imbalance - b.imbalance)[0]?.node;
}

/** A run of unprobed commits, with the probed ones on either side. */
export interface Gap {
  older: Node | undefined;
  nodes: Node[];
  newer: Node | undefined;
}

export function gapsIn(state: SearchState, region: readonly Node[]): Gap[] {
  const gaps: Gap[] = [{ older: undefined, nodes: [], newer: undefined }];
  for (const node of region) {
    const gap = gaps.at(-1) as Gap;
    if (outcomeAt(state, node) === undefined) {
      gap.nodes.push(node);
    } else {
      gap.newer = node;
      gaps.push({ older: node, nodes: [], newer: undefined });
    }
  }
  return gaps.filter((gap) => gap.nodes.length > 0);
}

/** A commit in the middle of the heaviest unprobed run. */
export function splitHeaviestGap(
  state: SearchState,
  region: readonly Node[],
  leastWeight = 0,
): Node | undefined {
  const [heaviest] = gapsIn(state, region)
    .map(({ nodes }) => ({ nodes, weight: weightOf(state, nodes) }))
    .sort((a, b) => b.weight - a.weight);
  return heaviest && heaviest.weight >= leastWeight ? halve(state, heaviest.nodes) : undefined;
}
