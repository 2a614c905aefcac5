import { membersOf, type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { outcomeAt, type SearchState, withOutcome } from './state.js';

/** An oldest known failure, with the commits that could have caused it. */
export interface Frontier {
  failure: Node;
  /** The failure and its ancestors that no pass has cleared, oldest first. */
  suspects: Node[];
  /** The suspects that were probed and neither passed nor showed the bug, as with `git bisect skip`. */
  blocked: Node[];
  /** Whether a pass rules out any ancestor, which gives the range a lower end. */
  bounded: boolean;
  /** The failure from which this one was reached. That is `failure` itself, unless a later pass had cleared it. */
  entry: Node;
}

/**
 * One frontier for each branch on which the bug is known to have appeared. A pass clears (rules out) all its
 * ancestors, failing ones too: that is what makes the latest break win over an older one.
 */
export function locateFrontiers(state: SearchState): Frontier[] {
  const frontiers = new Map<Node, Frontier>();
  const visited = new Set<Node>();
  const visit = (start: Node, entry: Node | undefined): void => {
    if (visited.has(start)) return;
    visited.add(start);
    for (const frontier of frontiersBelow(state, start)) {
      const { failure } = frontier;
      const failingParents = parentsOf(state.graph, failure).filter(
        (node) => outcomeAt(state, node) === 'fail',
      );
      if (failingParents.length === 0) frontiers.set(failure, { ...frontier, entry: entry ?? failure });
      for (const parent of failingParents) visit(parent, entry ?? failure);
    }
  };
  visit(state.graph.tip, undefined);
  return [...frontiers.values()].sort((a, b) => a.failure - b.failure);
}

function frontiersBelow(state: SearchState, start: Node): Omit<Frontier, 'entry'>[] {
  const { graph } = state;
  const later = withDescendants(graph, [start]);
  const cleared = withAncestors(
    graph,
    withOutcome(state, 'pass').filter((node) => !later[node]),
  );
  const earlier = withAncestors(graph, [start]);
  const failures = withOutcome(state, 'fail').filter((node) => earlier[node] && !cleared[node]);
  const afterFailure = withDescendants(graph, failures);
  return failures
    .filter((failure) => !parentsOf(graph, failure).some((parent) => afterFailure[parent]))
    .map((failure) => {
      const ancestors = membersOf(withAncestors(graph, [failure]));
      const suspects = ancestors.filter((node) => !cleared[node]);
      const blocked = suspects.filter((node) => node !== failure && state.observations.has(node));
      return { failure, suspects, blocked, bounded: suspects.length < ancestors.length };
    });
}
