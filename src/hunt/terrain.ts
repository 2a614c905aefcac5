import { findLeads } from '../git/leads.js';
import { buildGraph, type CommitGraph, type Node } from '../search/graph.js';
import { buildPrior, type Leads } from '../search/prior.js';
import type { Observation, Prior, SearchState } from '../search/state.js';
import type { Case } from './case.js';
import type { Trail } from './trail.js';

/** The history below the commit where a test fails, and where in it to look first. */
export interface Terrain {
  graph: CommitGraph;
  leads: Leads;
  prior: Prior;
  /** Files without which a commit does not hold the code in question. */
  landmarks: string[];
}

/** `loaded`: the production files that the tests import. */
export async function mapTerrain(theCase: Case, trail: Trail, loaded: readonly string[]): Promise<Terrain> {
  const { store, change, history, fixedFiles } = theCase;
  const graph = buildGraph(trail.start, (id) => history.get(id)?.parents ?? []);
  // Manifests change so often that they would drown a fixed source file.
  const code = fixedFiles.filter((path) => !/\.(?:json|ya?ml|lock|toml)$/.test(path));
  const fixed = code.length > 0 ? code : fixedFiles;
  const hasFix = trail.fix !== undefined && fixed.length > 0;
  const files = hasFix ? fixed : loaded;
  const { names, ...leads } = await findLeads(store, {
    tip: trail.start,
    files,
    ...(hasFix ? { span: change } : {}),
  });
  return { graph, leads, prior: buildPrior(graph, leads), landmarks: names };
}

export function searchStateOf(trail: Trail, { graph, prior }: Terrain): SearchState {
  const observations = new Map<Node, Observation>();
  for (const commit of trail.commits) {
    const node = graph.nodeOf.get(commit);
    const judgement = trail.judgementAt(commit);
    if (node !== undefined && judgement) observations.set(node, judgement);
  }
  return { graph, prior, observations };
}
