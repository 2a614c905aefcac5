import type { Frontier } from './frontier.js';
import { type Node, parentsOf, withAncestors } from './graph.js';
import { gapsIn, halve, splitHeaviestGap } from './split.js';
import { lacksApiAt, outcomeAt, type SearchState, unprobed, weightOf } from './state.js';

/** The commits that one rule proposes to probe. */
export type Step = (Node | undefined)[];

// Probing among commits that cannot be tested may find nothing, so it stops after this many such commits.
// That allows about three bisections for a change of symptom, or running every commit of a short range.
export const MAX_BLOCKED_FOR_SYMPTOMS = 32;
const MAX_BLOCKED_FOR_SAMPLING = 12;
const MAX_BLOCKED_WHERE_UNLIKELY = 6;
const MAX_HINTS_AMONG_BLOCKED = 8;
// With no pass known, an API that a commit lacks is nearly always one that came later, so no older commit has it.
const MAX_BLOCKED_BEFORE_API = 3;
// With no pass known, a probe below a commit that runs the test must mostly stand for this share of the suspects' weight.
const MIN_SHARE_OF_HINT = 0.1;
const MIN_SHARE_OF_GAP = 0.3;

/** Looks for the culprit between a pass and a failure. */
export function amongBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const [hinted] = beforeHints(state, suspects, 0);
  if (hinted !== undefined) return [hinted];
  // An API that is missing at both ends of a gap was almost surely missing in between, so fewer samples do.
  const lacksApi = (node: Node): boolean => lacksApiAt(state, node);
  const samples = blocked.every(lacksApi) ? MAX_BLOCKED_WHERE_UNLIKELY : MAX_BLOCKED_FOR_SAMPLING;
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
export function belowBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const withoutApi = blocked.filter((node) => lacksApiAt(state, node));
  const tooOld = withAncestors(state.graph, withoutApi.length >= MAX_BLOCKED_BEFORE_API ? withoutApi : []);
  const region = suspects.filter((node) => !tooOld[node] || blocked.includes(node));
  const isBroken = (node: Node | undefined): boolean =>
    node !== undefined && outcomeAt(state, node) === 'untestable' && !lacksApiAt(state, node);
  const weight = isBroken(blocked.at(-1)) ? 0 : weightOf(state, suspects);
  const [hinted] = beforeHints(state, region, MIN_SHARE_OF_HINT * weight);
  if (hinted !== undefined || blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [hinted];
  const leastWeight = blocked.length < MAX_BLOCKED_WHERE_UNLIKELY ? 0 : MIN_SHARE_OF_GAP * weight;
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
