import type { Frontier } from './frontier.js';
import { ancestry, lineage, mainlineMergeOf, type Node, parentsOf } from './graph.js';
import { splitHeaviestGap } from './split.js';
import { type SearchState, unprobed, withOutcome } from './state.js';

// A bug that came back was most likely brought back by an edit of the same lines or file.
const NEAR_FIX_RECHECKS = 6;
const SAME_FILE_RECHECKS = 3;
const OTHER_BRANCH_CHECKS = 4;
// "It never passed" is a claim about all of history, so it is checked harder.
const NEVER_PASSED_RECHECKS = 24;
const NEVER_PASSED_LEAST_PROBES = 16;

/**
 * Bisection assumes that the bug appeared once and stayed. These probes look for the cases where it
 * did not: a passing window that was stepped over, or a second branch with the same bug.
 * They are spot checks: only a replay of every ancestor rules those out.
 */
export function audit(state: SearchState, frontiers: readonly Frontier[]): Node[] {
  const bounded = frontiers.filter((frontier) => frontier.bounded);
  if (bounded.length === 0) return lookForAnyPass(state);
  return unprobed(state, [...laterBreaks(state, bounded), ...otherBranches(state, bounded)]);
}

function lookForAnyPass(state: SearchState): Node[] {
  const { graph, prior, observations } = state;
  const hints = [...new Set([...prior.nearFix, ...prior.sameFile])].slice(0, NEVER_PASSED_RECHECKS);
  const root = 0;
  const hinted = unprobed(state, [...hints.flatMap((node) => parentsOf(graph, node)), root]);
  if (hinted.length > 0 || observations.size >= NEVER_PASSED_LEAST_PROBES) return hinted;
  const sampled = splitHeaviestGap(state, [...graph.ids.keys()]);
  return sampled === undefined ? [] : [sampled];
}

function laterBreaks(state: SearchState, frontiers: readonly Frontier[]): Node[] {
  const { graph, prior } = state;
  const later = lineage(graph, failuresOf(frontiers));
  const beforeLater = (hints: readonly Node[], most: number): Node[] =>
    hints
      .map((node) => parentsOf(graph, node).filter((parent) => later[parent]))
      .filter((parents) => parents.length > 0)
      .slice(0, most)
      .flat();
  // A branch can have a bug that its merge does not, or that the mainline had already.
  const merges = frontiers
    .flatMap(({ entry }) => mainlineMergeOf(graph, entry) ?? [])
    .flatMap((merge) => [merge, ...parentsOf(graph, merge).slice(0, 1)]);
  return [
    ...beforeLater(prior.nearFix, NEAR_FIX_RECHECKS),
    ...merges,
    ...beforeLater(prior.sameFile, SAME_FILE_RECHECKS),
  ];
}

/** The last commit of each branch that edits a fixed file and has not yet met a known failure. */
function otherBranches(state: SearchState, frontiers: readonly Frontier[]): Node[] {
  const { graph, prior } = state;
  const failures = failuresOf(frontiers);
  const later = lineage(graph, failures);
  const explained = ancestry(graph, [...failures, ...withOutcome(state, 'pass')]);
  const hints = [...new Set([...prior.nearFix, ...prior.sameFile])].filter(
    (node) => !later[node] && !explained[node],
  );
  return hints
    .slice(0, OTHER_BRANCH_CHECKS)
    .map((hint) => lineage(graph, [hint]).findLastIndex((member, node) => member === 1 && !later[node]));
}

function failuresOf(frontiers: readonly Frontier[]): Node[] {
  return frontiers.map(({ failure }) => failure);
}
