import { locateFrontiers } from './frontier.js';
import { type Node, withAncestors } from './graph.js';
import { nextProbes } from './search.js';
import { installedIn, type SearchState, weightOf } from './state.js';

interface Scenario {
  state: SearchState;
  /** What the search asks for in that state. */
  node: Node;
  chance: number;
}

/** The commits that the search is likeliest to ask for after `node`, whether that passes or fails. */
export function guessesAfter(state: SearchState, node: Node, count: number): Node[] {
  const guesses = new Set<Node>();
  const scenarios: Scenario[] = [];
  let last: Scenario | undefined = { state, node, chance: 1 };
  for (let step = 0; last && step < count; step++) {
    scenarios.push(...scenariosAfter(last));
    last = scenarios.sort((a, b) => a.chance - b.chance).pop();
    if (last) guesses.add(last.node);
  }
  // A slow install that turns out useless would have held up the probe that is needed.
  return state.prior.isInstallSlow ? [...guesses].filter(installedIn(state)) : [...guesses];
}

function scenariosAfter({ state, node, chance }: Scenario): Scenario[] {
  const suspects = locateFrontiers(state).flatMap((frontier) => frontier.suspects);
  const below = withAncestors(state.graph, [node]);
  const older = suspects.filter((suspect) => below[suspect]);
  const failing = weightOf(state, older) / weightOf(state, suspects);
  const outcomes = [
    ['fail', failing],
    ['pass', 1 - failing],
  ] as const;
  return outcomes.flatMap(([outcome, share]) => {
    const observations = new Map(state.observations).set(node, { outcome, symptom: outcome });
    const next = { ...state, observations };
    return nextProbes(next)
      .slice(0, 1)
      .map((following) => ({ state: next, node: following, chance: chance * share }));
  });
}
