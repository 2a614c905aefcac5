import type { Frontier } from './frontier.js';
import { mainlineMergeOf, membersOf, type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { splitHeaviestGap } from './split.js';
import { lacksApiAt, outcomeAt, type SearchState, unprobed, weightOf, withOutcome } from './state.js';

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
// checks are made only until the test has passed or shown the bug at this many commits.
const MIN_CLEAR_PROBES = 4;
// "It never passed" is a claim about all of history, so it is checked harder.
const NEVER_PASSED_MIN_PROBES = 8;

/**
 * Bisection assumes that the bug appeared once and stayed. These probes look for the cases where it
 * did not: passing commits between two failing ones, or a second branch with the same bug.
 * They are spot checks: only a replay of every ancestor rules those out.
 */
export function spotChecks(state: SearchState, frontiers: readonly Frontier[]): Node[] {
  const bounded = frontiers.filter((frontier) => frontier.bounded);
  const origins = frontiers.filter(({ failure }) => state.origins?.includes(failure));
  const answers = [bounded, origins].find(({ length }) => length > 0) ?? frontiers;
  const failures = answers.map(({ failure }) => failure);
  const checks = [...laterBreaks(state, failures), ...otherBranches(state, answers)].sort(
    (a, b) => b.weight - a.weight,
  );
  const nodesOf = (chosen: readonly Check[]): Node[] => chosen.map(({ node }) => node);
  const open = (chosen: readonly Check[]): Node[] => unprobed(state, nodesOf(chosen));
  const answerWeight = Math.min(
    ...answers.map(({ failure, suspects }) => weightOf(state, answers === origins ? [failure] : suspects)),
  );
  const needed = open(checks.filter(({ weight }) => weight >= answerWeight)).length;
  // The tip is no probe of the search.
  const clear = withOutcome(state, 'pass').length + withOutcome(state, 'fail').length - 1;
  const chosen = open(checks).slice(0, Math.max(needed, MIN_CLEAR_PROBES - clear));
  return chosen.length > 0 || answers !== frontiers ? chosen : lookForAnyPass(state);
}

function lookForAnyPass(state: SearchState): Node[] {
  const { graph, observations } = state;
  const withoutApi = [...observations.keys()].filter((node) => lacksApiAt(state, node));
  const tooOld = withAncestors(graph, withoutApi);
  const root = 0;
  if (!tooOld[root] && outcomeAt(state, root) === undefined) return [root];
  if (observations.size >= NEVER_PASSED_MIN_PROBES) return [];
  const sampled = splitHeaviestGap(
    state,
    [...graph.ids.keys()].filter((node) => !tooOld[node]),
  );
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
