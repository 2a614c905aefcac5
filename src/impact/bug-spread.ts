import { type CommitGraph, type Node, type NodeSet, withDescendants } from '../search/graph.js';

/** The commits that changed whether the bug is there, on any branch. */
export interface BugChanges {
  /** The culprit, its copies, and commits seen to fail. */
  brings: readonly Node[];
  /** The fix, its copies, and reverts of the culprit. */
  cures: readonly Node[];
  /** Reverts of the fix. They bring the bug back only where it had been. */
  restores: readonly Node[];
}

/** Tells whether a commit has the bug: the latest changes among its ancestors decide, and a cure wins a tie. */
export function bugSpread(
  graph: CommitGraph,
  { brings, cures, restores }: BugChanges,
): (node: Node) => boolean {
  const changes = [...new Set([...brings, ...cures, ...restores])];
  const after = new Map<Node, NodeSet>(changes.map((change) => [change, withDescendants(graph, [change])]));
  const reaches = (change: Node, node: Node): boolean => after.get(change)?.[node] === 1;
  return (node) => {
    const earlier = changes.filter((change) => reaches(change, node));
    const latest = earlier.filter(
      (change) => !earlier.some((other) => other !== change && reaches(change, other)),
    );
    return (
      earlier.some((change) => brings.includes(change)) && !latest.some((change) => cures.includes(change))
    );
  };
}
