import type { Frontier } from './frontier.js';
import { mainlineMergeOf, membersOf, type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { splitHeaviestGap } from './split.js';
import { type SearchState, unprobed, weightOf, withOutcome } from './state.js';

/** A probe that could overturn the answer, and the weight of the commits that would then be suspects. */
interface Check {
  node: Node;
  weight: number;
}

// A bug that came back was most likely brought back by an edit of the same lines or file.
const NEAR_FIX_RECHECKS = 6;
const SAME_FILE_RECHECKS = 3;
const OTHER_BRANCH_CHECKS = 4;
// A check is always made when the commits that it could implicate weigh as much as the answer. The other
// checks are made only until the search has probed this many commits.
const MIN_PROBES = 4;
// "It never passed" is a claim about all of history, so it is checked harder.
const NEVER_PASSED_MIN_PROBES = 8;

/**
 * Bisection assumes that the bug appeared once and stayed. These probes look for the cases where it
 * did not: passing commits between two failing ones, or a second branch with the same bug.
 * They are spot checks: only a replay of every ancestor rules those out.
 */
export function spotChecks(state: SearchState, frontiers: readonly Frontier[]): Node[] {
  const bounded = frontiers.filter((frontier) => frontier.bounded);
  const answers =
    bounded.length > 0 ? bounded : frontiers.filter(({ failure }) => state.origins?.includes(failure));
  if (answers.length === 0) return lookForAnyPass(state);
  const failures = answers.map(({ failure }) => failure);
  const checks = [...laterBreaks(state, failures), ...otherBranches(state, answers)].sort(
    (a, b) => b.weight - a.weight,
  );
  const nodesOf = (chosen: readonly Check[]): Node[] => chosen.map(({ node }) => node);
  const open = (chosen: readonly Check[]): Node[] => unprobed(state, nodesOf(chosen));
  const answerWeight =
    bounded.length > 0 ? Math.min(...bounded.map(({ suspects }) => weightOf(state, suspects))) : 0;
  const needed = open(checks.filter(({ weight }) => weight >= answerWeight)).length;
  const probed = state.observations.size - Number(state.observations.has(state.graph.tip));
  return open(checks).slice(0, Math.max(needed, MIN_PROBES - probed));
}

function lookForAnyPass(state: SearchState): Node[] {
  const { graph, prior, observations } = state;
  const hints = [
    ...prior.nearFix.slice(0, NEAR_FIX_RECHECKS),
    ...prior.sameFile.slice(0, SAME_FILE_RECHECKS),
  ];
  const root = 0;
  const withoutApi = [...observations].filter(([, { lacksApi }]) => lacksApi).map(([node]) => node);
  const tooOld = withAncestors(graph, withoutApi);
  const isWorthRunning = (node: Node): boolean => !tooOld[node];
  const hinted = unprobed(state, [...hints.flatMap((node) => parentsOf(graph, node)), root]).filter(
    isWorthRunning,
  );
  if (hinted.length > 0 || observations.size >= NEVER_PASSED_MIN_PROBES) return hinted;
  const sampled = splitHeaviestGap(state, [...graph.ids.keys()].filter(isWorthRunning));
  return sampled === undefined ? [] : [sampled];
}

/** The parents of the likeliest commits that come after the failures. */
function laterBreaks(state: SearchState, failures: readonly Node[]): Check[] {
  const { graph, prior } = state;
  const later = withDescendants(graph, failures);
  const beforeLater = (hints: readonly Node[], most: number): Check[] =>
    hints
      .map((hint) =>
        parentsOf(graph, hint)
          .filter((parent) => later[parent])
          .map((node) => ({ node, weight: weightOf(state, [hint]) })),
      )
      .filter((checks) => checks.length > 0)
      .slice(0, most)
      .flat();
  return [
    ...beforeLater(prior.nearFix, NEAR_FIX_RECHECKS),
    ...beforeLater(prior.sameFile, SAME_FILE_RECHECKS),
  ];
}

/** Checks the merges that brought the failures in, and the tips of parallel branches that edit a fixed file. */
function otherBranches(state: SearchState, frontiers: readonly Frontier[]): Check[] {
  const { graph, prior } = state;
  const failures = frontiers.map(({ failure }) => failure);
  const later = withDescendants(graph, failures);
  const explained = withAncestors(graph, [...failures, ...withOutcome(state, 'pass')]);
  const isOpen = (node: Node): boolean => !later[node] && !explained[node];
  const tips = [...new Set([...prior.nearFix, ...prior.sameFile])]
    .filter(isOpen)
    .slice(0, OTHER_BRANCH_CHECKS)
    .map((hint) =>
      withDescendants(graph, [hint]).findLastIndex((member, node) => member === 1 && !later[node]),
    );
  // A branch can have a bug that its merge does not, or that the mainline had already.
  const merges = frontiers.flatMap(({ entry }) => mainlineMergeOf(graph, entry) ?? []);
  const mainlines = merges.flatMap((merge) => parentsOf(graph, merge).slice(0, 1));
  const weightBehind = (node: Node): number =>
    weightOf(state, membersOf(withAncestors(graph, [node])).filter(isOpen));
  return [
    ...[...mainlines, ...tips].map((node) => ({ node, weight: weightBehind(node) })),
    ...merges.map((node) => ({ node, weight: weightOf(state, [node]) })),
  ];
}
