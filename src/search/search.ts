import { type Frontier, locateFrontiers } from './frontier.js';
import { type Node, parentsOf, withAncestors } from './graph.js';
import { firstFailures, narrow } from './narrow.js';
import { spotChecks } from './spot-checks.js';
import { outcomeAt, type SearchState, weightOf, withOutcome } from './state.js';

export type Conclusion =
  /** Each of these fails, and every parent was seen to pass. */
  | { kind: 'boundary'; commits: Node[] }
  | {
      kind: 'range';
      /** Likeliest first. */
      commits: Node[];
      failures: Node[];
      lastPasses: Node[];
      /** Commits that fail unlike the bug, with every parent seen to pass. */
      firstFailures: Node[];
      blocked: Node[];
    }
  | { kind: 'never-passed'; failure: Node };

/** The commits to probe next, best first. Empty when the search is over. */
export function nextProbes(state: SearchState): Node[] {
  const frontiers = locateFrontiers(state);
  for (const frontier of frontiers.filter(
    ({ failure, bounded }) => bounded || !state.origins?.includes(failure),
  )) {
    const nodes = narrow(state, frontier);
    if (nodes.length > 0) return nodes;
  }
  return spotChecks(state, frontiers);
}

/** The best answer from what has been observed. It may be asked for at any moment. */
export function conclude(state: SearchState): Conclusion {
  const frontiers = locateFrontiers(state);
  const boundaries = frontiers.map(({ failure }) => failure).filter((node) => parentsPass(state, node));
  if (boundaries.length > 0) return { kind: 'boundary', commits: boundaries };
  const bounded = frontiers.filter((frontier) => frontier.bounded);
  if (bounded.length > 0) return range(state, bounded);
  return { kind: 'never-passed', failure: (frontiers[0] as Frontier).failure };
}

export function countSuspects(state: SearchState): number {
  const all = new Uint8Array(state.graph.ids.length);
  for (const { suspects } of locateFrontiers(state)) for (const node of suspects) all[node] = 1;
  return all.reduce((count, member) => count + member, 0);
}

function parentsPass(state: SearchState, node: Node): boolean {
  const parents = parentsOf(state.graph, node);
  return parents.length > 0 && parents.every((parent) => outcomeAt(state, parent) === 'pass');
}

function range(state: SearchState, frontiers: readonly Frontier[]): Conclusion {
  const all = (pick: (frontier: Frontier) => Node[]): Node[] => [...new Set(frontiers.flatMap(pick))];
  const suspects = all((frontier) => frontier.suspects);
  const blocked = all((frontier) => frontier.blocked);
  const failures = all(({ failure }) => [failure]);
  const first = all((frontier) => firstFailures(state, frontier));
  const symptomChanges = [...blocked, ...failures].filter((node) => changesSymptom(state, node));
  const byWeight = suspects.toSorted((a, b) => weightOf(state, [b]) - weightOf(state, [a]) || b - a);
  return {
    kind: 'range',
    commits: [...new Set([...first, ...symptomChanges, ...byWeight])],
    failures,
    lastPasses: lastPasses(state, suspects),
    firstFailures: first.filter((node) => parentsPass(state, node)),
    blocked,
  };
}

function changesSymptom(state: SearchState, node: Node): boolean {
  if (outcomeAt(state, node) === 'untestable') return false;
  const symptom = state.observations.get(node)?.symptom;
  return parentsOf(state.graph, node).some((parent) => {
    const before = state.observations.get(parent);
    return before?.outcome === 'fail-differently' && before.symptom !== symptom;
  });
}

/** The passes that the range rests on: for each cleared parent of a suspect, the nearest pass that clears it. */
function lastPasses(state: SearchState, suspects: readonly Node[]): Node[] {
  const isSuspect = new Set(suspects);
  const edge = new Set(
    suspects.flatMap((node) => parentsOf(state.graph, node)).filter((n) => !isSuspect.has(n)),
  );
  return withOutcome(state, 'pass').filter((pass) => {
    if (edge.size === 0) return false;
    const cleared = withAncestors(state.graph, [pass]);
    return [...edge].filter((node) => cleared[node] && edge.delete(node)).length > 0;
  });
}
