import { amongBlocked, belowBlocked, MAX_BLOCKED_FOR_SYMPTOMS, type Step } from './among-blocked.js';
import type { Frontier } from './frontier.js';
import { type Node, parentsOf, withAncestors, withDescendants } from './graph.js';
import { halve } from './split.js';
import { outcomeAt, type SearchState, unprobed } from './state.js';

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
