import type { Frontier } from './frontier.js';
import { type CommitGraph, firstParentChain, type Node, parentsOf, withAncestors } from './graph.js';

/** The commit, between the blocked ones and the failure, from which on `holds` is true. It must be true at the failure. */
export async function findArrival(
  graph: CommitGraph,
  { failure, blocked }: Frontier,
  holds: (node: Node) => Promise<boolean>,
): Promise<Node> {
  const excluded = withAncestors(graph, blocked);
  const below = async (start: Node): Promise<Node> => {
    const chain = firstParentChain(graph, start).filter((node) => !excluded[node]);
    let [last, end] = [0, chain.length];
    while (end - last > 1) {
      const middle = Math.floor((last + end) / 2);
      if (await holds(chain[middle] as Node)) last = middle;
      else end = middle;
    }
    const oldest = chain[last] as Node;
    for (const merged of parentsOf(graph, oldest).slice(1))
      if (!excluded[merged] && (await holds(merged))) return below(merged);
    return oldest;
  };
  return below(failure);
}
