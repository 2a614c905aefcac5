import type { Frontier } from './frontier.js';
import { type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { gapsIn, halve, splitHeaviestGap } from './split.js';
import { lacksApiAt, outcomeAt, type SearchState, unprobed, weightOf } from './state.js';

// Probing among commits that cannot be tested may find nothing, so it stops after this many such commits.
// That allows about three bisections for a change of symptom, or running every commit of a short range.
const MAX_BLOCKED_FOR_SYMPTOMS = 32;
const MAX_BLOCKED_FOR_SAMPLING = 12;
const MAX_BLOCKED_WITHOUT_API = 6;
const MAX_HINTS_AMONG_BLOCKED = 8;
// With no pass known, an API that a commit lacks is nearly always one that came later, so no older commit has it.
const MAX_BLOCKED_BEFORE_API = 3;
// With no pass known, a probe below a commit that runs the test must mostly stand for this share of the suspects' weight.
const MIN_SHARE_OF_HINT = 0.1;
const MIN_SHARE_OF_GAP = 0.3;

/** What to probe next to shrink a frontier. Empty when nothing more is worth a probe. */
export function narrow(state: SearchState, frontier: Frontier): Node[] {
  const steps = frontier.bounded
    ? [newerThanBlocked, parentsOfFailure, olderThanBlocked, parentsOfFirstFailures, amongBlocked]
    : [atArrival, newerThanBlocked, parentsOfFailure, atFormerPass, belowBlocked];
  for (const step of steps) {
    const proposed = step(state, frontier).filter((node) => node !== undefined);
    const nodes = unprobed(state, proposed);
    if (nodes.length > 0) return nodes;
  }
  return [];
}

/** Commits that fail unlike the bug, with no suspect among their parents. */
export function firstFailures(state: SearchState, { blocked, suspects, bounded }: Frontier): Node[] {
  const isSuspect = new Set(suspects);
  return blocked.filter((node) => {
    const parents = parentsOf(state.graph, node);
    const followsCleared = parents.length > 0 && !parents.some((parent) => isSuspect.has(parent));
    return bounded && followsCleared && outcomeAt(state, node) === 'fail-differently';
  });
}

type Step = (Node | undefined)[];

function atArrival(state: SearchState, frontier: Frontier): Step {
  const { arrival } = state;
  if (arrival === frontier.failure) return parentsOfFailure(state, frontier);
  return arrival !== undefined && frontier.suspects.includes(arrival) ? [arrival] : [];
}

function atFormerPass(state: SearchState, { suspects }: Frontier): Step {
  return (state.formerPasses ?? []).filter((node) => suspects.includes(node)).slice(-1);
}

function newerThanBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const excluded = withAncestors(state.graph, blocked);
  const region = suspects.filter((node) => !excluded[node]);
  return [halve(state, region)];
}

function parentsOfFailure(state: SearchState, { failure }: Frontier): Step {
  return [...parentsOf(state.graph, failure)];
}

function olderThanBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  if (blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [];
  const excluded = withDescendants(state.graph, blocked);
  const region = suspects.filter((node) => !excluded[node]);
  return [halve(state, region)];
}

function parentsOfFirstFailures(state: SearchState, frontier: Frontier): Step {
  return firstFailures(state, frontier).flatMap((node) => parentsOf(state.graph, node));
}

function amongBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const [hinted] = beforeHints(state, suspects, 0);
  if (hinted !== undefined) return [hinted];
  // An API that is missing at both ends of a gap was almost surely missing in between, so fewer samples do.
  const lacksApi = (node: Node): boolean => lacksApiAt(state, node);
  const samples = blocked.every(lacksApi) ? MAX_BLOCKED_WITHOUT_API : MAX_BLOCKED_FOR_SAMPLING;
  if (blocked.length < samples) return [splitHeaviestGap(state, suspects)];
  if (blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [];

  const change = symptomChanges(state, suspects).findLast(
    ({ older, newer }) => !(lacksApi(older) && lacksApi(newer)),
  );
  return [change && halve(state, change.nodes)];
}

/** The gaps that have another symptom at each end. */
function symptomChanges(
  state: SearchState,
  region: readonly Node[],
): { older: Node; nodes: Node[]; newer: Node }[] {
  const symptomAt = (node: Node): string | undefined => state.observations.get(node)?.symptom;
  return gapsIn(state, region).flatMap(({ older, nodes, newer }) =>
    older !== undefined && newer !== undefined && symptomAt(older) !== symptomAt(newer)
      ? [{ older, nodes, newer }]
      : [],
  );
}

/** Looks for a pass. That is likely below a commit that merely does not build, and rare below any other. */
function belowBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const withoutApi = blocked.filter((node) => lacksApiAt(state, node));
  const tooOld = withAncestors(state.graph, withoutApi.length >= MAX_BLOCKED_BEFORE_API ? withoutApi : []);
  const region = suspects.filter((node) => !tooOld[node] || blocked.includes(node));
  const isBroken = (node: Node | undefined): boolean =>
    node !== undefined && outcomeAt(state, node) === 'untestable' && !lacksApiAt(state, node);
  const weight = isBroken(blocked.at(-1)) ? 0 : weightOf(state, suspects);
  const [hinted] = beforeHints(state, region, MIN_SHARE_OF_HINT * weight);
  if (hinted !== undefined || blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [hinted];
  const leastWeight = blocked.length < MAX_BLOCKED_WITHOUT_API ? 0 : MIN_SHARE_OF_GAP * weight;
  const sampled =
    blocked.length < MAX_BLOCKED_FOR_SAMPLING ? splitHeaviestGap(state, region, leastWeight) : undefined;
  // Between a commit that cannot run the test and one that fails differently, it may have passed for a while.
  const start = symptomChanges(state, region).findLast(
    ({ older, nodes, newer }) =>
      outcomeAt(state, newer) === 'fail-differently' &&
      !lacksApiAt(state, newer) &&
      (isBroken(older) || (lacksApiAt(state, older) && weightOf(state, nodes) >= MIN_SHARE_OF_HINT * weight)),
  );
  return [sampled ?? (start && halve(state, start.nodes))];
}

/** The unprobed parents of the likeliest commits of a region. */
function beforeHints(state: SearchState, region: readonly Node[], leastWeight: number): Node[] {
  const isInRegion = new Set(region);
  const parents = [...state.prior.nearFix, ...state.prior.sameFile]
    .filter((node) => isInRegion.has(node) && weightOf(state, [node]) >= leastWeight)
    .slice(0, MAX_HINTS_AMONG_BLOCKED)
    .flatMap((node) => parentsOf(state.graph, node));
  return unprobed(state, parents).filter((node) => isInRegion.has(node));
}
