import { type CommitGraph, type Node, parentsOf } from './graph.js';
import type { Prior } from './state.js';

/** Commits by how close they came to what the fix changed, and to the test. */
export interface Hints {
  fixedLines: readonly string[];
  nearbyLines: readonly string[];
  fixedFiles: readonly string[];
  /** The production files that the test imports. */
  loadedFiles: readonly string[];
  testFiles: readonly string[];
  anySource: readonly string[];
  /** These may change what has to be installed. */
  manifests: readonly string[];
}

export const NO_HINTS: Hints = {
  fixedLines: [],
  nearbyLines: [],
  fixedFiles: [],
  loadedFiles: [],
  testFiles: [],
  anySource: [],
  manifests: [],
};

// The share of the weight that each group of commits gets.
// Fitted to the culprits of docs/benchmarks.md, and rounded towards the wider groups.
const SHARES = {
  fixedLines: 0.4,
  nearbyLines: 0.2,
  fixedFiles: 0.18,
  fixedAndTestFiles: 0.05,
  testFiles: 0.04,
  loadedFiles: 0.05,
  anySource: 0.07,
  all: 0.01,
};
// Within a group, the commit of rank r (newest first) weighs 1 / (r + AGE_OFFSET).
const AGE_OFFSET = 1.5;

export function buildPrior(graph: CommitGraph, hints: Hints): Prior {
  const newestFirst = (ids: readonly string[]): Node[] =>
    [...new Set(ids)].flatMap((id) => graph.nodeOf.get(id) ?? []).sort((a, b) => b - a);
  const editsTests = new Set(hints.testFiles);
  const fixedAndTestFiles = hints.fixedFiles.filter((id) => editsTests.has(id));
  const groups = { ...hints, fixedAndTestFiles };
  const weights = new Float64Array(graph.ids.length);
  for (const group of Object.keys(SHARES) as (keyof typeof SHARES)[]) {
    const nodes = group === 'all' ? graph.ids.map((_, rank) => graph.tip - rank) : newestFirst(groups[group]);
    const total = nodes.reduce((sum, _, rank) => sum + 1 / (rank + AGE_OFFSET), 0);
    for (const [rank, node] of nodes.entries()) {
      weights[node] = (weights[node] ?? 0) + SHARES[group] / (rank + AGE_OFFSET) / total;
    }
  }

  const nearFix = new Set([...newestFirst(hints.fixedLines), ...newestFirst(hints.nearbyLines)]);
  const files = hints.fixedFiles.length > 0 ? hints.fixedFiles : hints.anySource;
  return {
    weights,
    installs: installsOf(graph, new Set(newestFirst(hints.manifests))),
    nearFix: [...nearFix],
    sameFile: newestFirst(files).filter((node) => !nearFix.has(node)),
  };
}

/** For each commit, the latest that changed a manifest. */
function installsOf(graph: CommitGraph, changes: ReadonlySet<Node>): Int32Array {
  const installs = new Int32Array(graph.ids.length);
  for (let node = 0; node <= graph.tip; node++) {
    const inherited = parentsOf(graph, node).map((parent) => installs[parent] ?? 0);
    installs[node] = changes.has(node) ? node : Math.max(0, ...inherited);
  }
  return installs;
}
