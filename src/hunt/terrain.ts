import type { Suite } from '../ecosystems/ecosystem.js';
import { findTwins } from '../git/history.js';
import { findLeads } from '../git/leads.js';
import { buildGraph, type CommitGraph, firstParentChain, idOf, type Node } from '../search/graph.js';
import { buildPrior, type Leads } from '../search/prior.js';
import type { Observation, Prior, SearchState } from '../search/state.js';
import type { Case } from './case.js';
import { relevanceTo } from './relevance.js';
import type { Trail } from './trail.js';

/** The history below the commit where a test fails, and where in it to look first. */
export interface Terrain {
  graph: CommitGraph;
  leads: Leads;
  prior: Prior;
  /** The other versions of each cherry-picked commit. */
  twins: ReadonlyMap<string, readonly string[]>;
  /** Files without which a commit does not hold the code in question. */
  landmarks: string[];
}

export async function mapTerrain(
  theCase: Case,
  suite: Suite,
  trail: Pick<Trail, 'start' | 'fix'>,
): Promise<Terrain> {
  const { store, change, history, fixedFiles, project } = theCase;
  const loadedFiles = suite.imported.filter((path) => !project.isTestSide(path));
  const graph = buildGraph(trail.start, (id) => history.get(id)?.parents ?? []);
  // Manifests change so often that they would drown a fixed source file.
  const code = fixedFiles.filter((path) => !/\.(?:json|ya?ml|lock|toml)$/.test(path));
  const fixed = code.length > 0 ? code : fixedFiles;
  const hasFix = trail.fix !== undefined && fixed.length > 0;
  const files = hasFix ? fixed : loadedFiles;
  const { names, ...leads } = await findLeads(store, {
    tip: trail.start,
    files,
    loadedFiles,
    testFiles: suite.files,
    isRelevant: relevanceTo(theCase, suite.files),
    ...(hasFix ? { span: change } : {}),
  });
  const twins = await findTwins(store, trail.start);
  // Backports would each draw a probe of their branch, to find what the original shows already.
  const mainline = new Set(
    firstParentChain(graph, graph.tip)
      .map((node) => idOf(graph, node))
      .filter((id) => twins.has(id)),
  );
  const isBackport = (id: string): boolean =>
    !mainline.has(id) && (twins.get(id) ?? []).some((twin) => mainline.has(twin));
  const prior = buildPrior(graph, { ...leads, fixedFiles: leads.fixedFiles.filter((id) => !isBackport(id)) });
  return { graph, leads, prior, twins, landmarks: names };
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
