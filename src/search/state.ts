import type { Outcome } from '../model/result.js';
import type { CommitGraph, Node } from './graph.js';

export interface Observation {
  outcome: Outcome;
  /** Equal for commits that fail, or are untestable, in the same way. */
  symptom: string;
  /** The test names something that the commit does not have. */
  lacksApi?: boolean;
}

/** Where the bug probably came from. This orders the probes and never excludes a commit. */
export interface Prior {
  /** A positive weight for every node. */
  weights: Float64Array;
  /** Equal for the nodes that are likely to have the same dependencies. */
  installs: Int32Array;
  /** A new install takes the whole machine, and as long as many probes. */
  isInstallSlow?: boolean;
  /** Commits that changed the fixed lines or those around them, likeliest first. */
  nearFix: readonly Node[];
  /** Commits that changed a fixed or loaded file, likeliest first. */
  sameFile: readonly Node[];
}

/** All that the search knows. The graph's tip is taken to fail. */
export interface SearchState {
  graph: CommitGraph;
  prior: Prior;
  observations: ReadonlyMap<Node, Observation>;
  /** Failures that are known to have written the faulty code. Their ancestors are not worth a probe. */
  origins?: readonly Node[];
  /** Where the test passed in an earlier form. */
  formerPasses?: readonly Node[];
  /** The oldest commit whose source has the names for want of which the test stopped. */
  arrival?: Node | undefined;
}

export function outcomeAt(state: SearchState, node: Node): Outcome | undefined {
  return node === state.graph.tip ? 'fail' : state.observations.get(node)?.outcome;
}

export function lacksApiAt(state: SearchState, node: Node): boolean {
  return state.observations.get(node)?.lacksApi === true;
}

/** Tells the commits that are likely to have the same dependencies as one that was probed. */
export function installedIn({ graph, prior, observations }: SearchState): (node: Node) => boolean {
  const installed = new Set([graph.tip, ...observations.keys()].map((node) => prior.installs[node]));
  return (node) => installed.has(prior.installs[node]);
}

export function unprobed(state: SearchState, nodes: readonly Node[]): Node[] {
  return [...new Set(nodes)].filter((node) => outcomeAt(state, node) === undefined);
}

export function withOutcome(state: SearchState, outcome: Outcome): Node[] {
  const nodes = new Set([...state.observations.keys(), state.graph.tip]);
  return [...nodes].filter((node) => outcomeAt(state, node) === outcome).sort((a, b) => a - b);
}

export function weightOf(state: SearchState, nodes: readonly Node[]): number {
  return nodes.reduce((sum, node) => sum + (state.prior.weights[node] ?? 0), 0);
}
