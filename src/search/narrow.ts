import type { Frontier } from './frontier.js';
import { type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { gapsIn, halve, splitHeaviestGap } from './split.js';
import { outcomeAt, type SearchState, unprobed } from './state.js';

// Probing among commits that cannot be tested may find nothing, so it stops after this many such commits.
// That allows about three bisections for a change of symptom, or running every commit of a short range.
const MAX_BLOCKED_FOR_SYMPTOMS = 32;
const MAX_BLOCKED_FOR_SAMPLING = 12;
const MAX_BLOCKED_WITHOUT_API = 6;
const MAX_HINTS_AMONG_BLOCKED = 8;
// With no pass known, an API that a commit lacks is nearly always one that came later, so no older commit has it.
const MAX_BLOCKED_BEFORE_API = 3;

/** What to probe next to shrink a frontier. Empty when nothing more is worth a probe. */
export function narrow(state: SearchState, frontier: Frontier): Node[] {
  const steps = [newerThanBlocked, parentsOfFailure, olderThanBlocked, parentsOfFirstFailures, amongBlocked];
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

function newerThanBlocked(state: SearchState, { suspects, blocked }: Frontier): Step {
  const excluded = withAncestors(state.graph, blocked);
  const region = suspects.filter((node) => !excluded[node]);
  return [halve(state, region)];
}

function parentsOfFailure(state: SearchState, { failure }: Frontier): Step {
  return [...parentsOf(state.graph, failure)];
}

function olderThanBlocked(state: SearchState, { suspects, blocked, bounded }: Frontier): Step {
  if (!bounded || blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [];
  const excluded = withDescendants(state.graph, blocked);
  const region = suspects.filter((node) => !excluded[node]);
  return [halve(state, region)];
}

function parentsOfFirstFailures(state: SearchState, frontier: Frontier): Step {
  return firstFailures(state, frontier).flatMap((node) => parentsOf(state.graph, node));
}

function amongBlocked(state: SearchState, frontier: Frontier): Step {
  const { suspects, blocked, bounded } = frontier;
  const lacksApi = (node: Node): boolean => state.observations.get(node)?.lacksApi === true;
  if (!bounded && blocked.length >= MAX_BLOCKED_BEFORE_API && blocked.every(lacksApi)) return [];
  const isSuspect = new Set(suspects);
  const hints = [...state.prior.nearFix, ...state.prior.sameFile].filter((node) => isSuspect.has(node));
  const beforeHints = hints.slice(0, MAX_HINTS_AMONG_BLOCKED).flatMap((node) => parentsOf(state.graph, node));
  const [hinted] = unprobed(state, beforeHints).filter((node) => isSuspect.has(node));
  if (hinted !== undefined) return [hinted];
  // An API that is missing at both ends of a gap was almost surely missing in between, so fewer samples do.
  const samples = blocked.every(lacksApi) ? MAX_BLOCKED_WITHOUT_API : MAX_BLOCKED_FOR_SAMPLING;
  if (blocked.length < samples) return [splitHeaviestGap(state, suspects)];
  if (blocked.length >= MAX_BLOCKED_FOR_SYMPTOMS) return [];

  const symptomAt = (node: Node): string | undefined => state.observations.get(node)?.symptom;
  // With no pass known, the ways in which old commits fail to build are not worth telling apart.
  const isTelling = (node: Node): boolean =>
    bounded || (outcomeAt(state, node) !== 'untestable' && !lacksApi(node));
  const change = gapsIn(state, suspects).findLast(
    ({ older, newer }) =>
      older !== undefined &&
      newer !== undefined &&
      symptomAt(older) !== symptomAt(newer) &&
      !(lacksApi(older) && lacksApi(newer)) &&
      (isTelling(older) || isTelling(newer)),
  );
  return [change && halve(state, change.nodes)];
}
