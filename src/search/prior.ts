import type { CommitGraph, Node } from './graph.js';
import type { Prior } from './state.js';

/** Commits by how close they came to what the fix changed. */
export interface Leads {
  fixedLines: readonly string[];
  nearbyLines: readonly string[];
  fixedFiles: readonly string[];
  anySource: readonly string[];
}

export const NO_LEADS: Leads = { fixedLines: [], nearbyLines: [], fixedFiles: [], anySource: [] };

const SHARES: Record<keyof Leads, number> = {
  fixedLines: 0.35,
  nearbyLines: 0.2,
  fixedFiles: 0.25,
  anySource: 0.18,
};
const SHARE_OF_ALL = 0.02;
// Within a group, the commit of rank r (newest first) weighs 1 / (r + AGE_OFFSET).
const AGE_OFFSET = 8;

export function buildPrior(graph: CommitGraph, leads: Leads): Prior {
  const weights = new Float64Array(graph.ids.length);
  const newestFirst = (ids: readonly string[]): Node[] =>
    [...new Set(ids)].flatMap((id) => graph.nodeOf.get(id) ?? []).sort((a, b) => b - a);
  const spread = (nodes: readonly Node[], share: number): void => {
    const total = nodes.reduce((sum, _, rank) => sum + 1 / (rank + AGE_OFFSET), 0);
    for (const [rank, node] of nodes.entries()) {
      weights[node] = (weights[node] ?? 0) + share / (rank + AGE_OFFSET) / total;
    }
  };
  spread(newestFirst(graph.ids), SHARE_OF_ALL);
  for (const group of Object.keys(SHARES) as (keyof Leads)[])
    spread(newestFirst(leads[group]), SHARES[group]);

  const nearFix = new Set([...newestFirst(leads.fixedLines), ...newestFirst(leads.nearbyLines)]);
  const files = leads.fixedFiles.length > 0 ? leads.fixedFiles : leads.anySource;
  return {
    weights,
    nearFix: [...nearFix],
    sameFile: newestFirst(files).filter((node) => !nearFix.has(node)),
  };
}
