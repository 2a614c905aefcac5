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

/** Tells whether a commit has the bug: the latest turns among its ancestors decide, and a cure wins a tie. */
export function bugSpread(
  graph: CommitGraph,
  { brings, cures, restores }: BugChanges,
): (node: Node) => boolean {
  const turns = [...new Set([...brings, ...cures, ...restores])];
  const after = new Map<Node, NodeSet>(turns.map((turn) => [turn, withDescendants(graph, [turn])]));
  const reaches = (turn: Node, node: Node): boolean => after.get(turn)?.[node] === 1;
  return (node) => {
    const earlier = turns.filter((turn) => reaches(turn, node));
    const latest = earlier.filter((turn) => !earlier.some((other) => other !== turn && reaches(turn, other)));
    return earlier.some((turn) => brings.includes(turn)) && !latest.some((turn) => cures.includes(turn));
  };
}
