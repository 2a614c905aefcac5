import { relevanceTo } from '../../context/relevance.js';
import type { ChangeContext } from '../../context/stage-contexts.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
import { findHints } from '../../git/hints.js';
import { findCherryPicks } from '../../git/history.js';
import type { Outcome } from '../../model/result.js';
import {
  buildGraph,
  type CommitGraph,
  firstParentChain,
  idOf,
  type Node,
  withDescendants,
} from '../../search/graph.js';
import { buildPrior, type Hints } from '../../search/prior.js';
import type { Observation, Prior, SearchState } from '../../search/state.js';
import type { TestHistory } from './test-history.js';

/** The history below the commit where a test fails, and where in it to look first. */
export interface SearchSpace {
  graph: CommitGraph;
  hints: Hints;
  prior: Prior;
  /** The other versions of each cherry-picked commit. */
  cherryPicks: ReadonlyMap<string, readonly string[]>;
  /** Files without which a commit does not hold the code in question. */
  keyFiles: string[];
  /** Set when the search is for the first commit that passes. It then takes a pass for a failure, and the bug for a pass. */
  isReversed?: true;
}

export async function searchSpaceOf(
  context: ChangeContext,
  suite: Suite,
  test: Pick<TestHistory, 'start' | 'fix'>,
  isSearched: (commit: string) => boolean = () => true,
): Promise<SearchSpace> {
  const { store, change, history, fixedFiles, project } = context;
  const loadedFiles = suite.imported.filter((path) => !project.isTestSide(path));
  const graph = buildGraph(test.start, (id) => history.get(id)?.parents.filter(isSearched) ?? []);
  // Manifests change so often that their commits would outweigh those of a fixed source file.
  const code = fixedFiles.filter((path) => !project.isSettingsData(path));
  const fixed = code.length > 0 ? code : fixedFiles;
  const hasFix = test.fix !== undefined && fixed.length > 0;
  const files = hasFix ? fixed : loadedFiles;
  const { names, ...hints } = await findHints(store, {
    tip: test.start,
    files,
    loadedFiles,
    testFiles: suite.files,
    isManifest: project.isManifest,
    isRelevant: relevanceTo(context, suite.files),
    ...(hasFix ? { span: change } : {}),
  });
  const cherryPicks = await findCherryPicks(store, test.start);
  // A backport gets no weight of its own: probing its branch would only repeat what the original shows.
  const mainline = new Set(
    firstParentChain(graph, graph.tip)
      .map((node) => idOf(graph, node))
      .filter((id) => cherryPicks.has(id)),
  );
  const isBackport = (id: string): boolean =>
    !mainline.has(id) && (cherryPicks.get(id) ?? []).some((cherryPick) => mainline.has(cherryPick));
  const prior = buildPrior(graph, { ...hints, fixedFiles: hints.fixedFiles.filter((id) => !isBackport(id)) });
  const isInstallSlow = suite.harnesses.some(({ compilesDependencies }) => compilesDependencies);
  return { graph, hints, prior: { ...prior, isInstallSlow }, cherryPicks, keyFiles: names };
}

/** The commits that lie between `bad` and `good`. A branch that left before `bad` may never have had the bug, so it is left out. */
export async function spaceOfFix(
  context: ChangeContext,
  suite: Suite,
  bad: string,
  good: string,
): Promise<SearchSpace> {
  const whole = buildGraph(good, (id) => context.history.get(id)?.parents ?? []);
  const later = withDescendants(whole, [whole.nodeOf.get(bad) as Node]);
  const isSearched = (commit: string): boolean => later[whole.nodeOf.get(commit) ?? -1] === 1;
  return {
    ...(await searchSpaceOf(context, suite, { start: good, fix: undefined }, isSearched)),
    isReversed: true,
  };
}

const REVERSED: Record<Outcome, Outcome> = {
  pass: 'fail',
  fail: 'pass',
  'fail-differently': 'untestable',
  untestable: 'untestable',
};

export function searchStateOf(test: TestHistory, { graph, prior, isReversed }: SearchSpace): SearchState {
  const observations = new Map<Node, Observation>();
  for (const commit of test.commits) {
    const node = graph.nodeOf.get(commit);
    const judgement = test.judgementAt(commit);
    if (node === undefined || !judgement) continue;
    observations.set(node, isReversed ? { ...judgement, outcome: REVERSED[judgement.outcome] } : judgement);
  }
  const nodesOf = (commits: Iterable<string>): Node[] =>
    [...commits].flatMap((commit) => graph.nodeOf.get(commit) ?? []);
  const formerPasses = isReversed ? [] : nodesOf(test.formerPasses);
  return { graph, prior, observations, origins: nodesOf(test.origins), formerPasses };
}

/** Tells the commits that have `commit` in their history from those of the search that do not. */
export function sidesOf(
  { graph }: SearchSpace,
  commit: string,
): Record<'isSince' | 'isBefore', (other: string) => boolean> {
  const later = withDescendants(graph, [graph.nodeOf.get(commit) as Node]);
  const sideOf = (other: string): number | undefined => later[graph.nodeOf.get(other) ?? -1];
  return { isSince: (other) => sideOf(other) === 1, isBefore: (other) => sideOf(other) === 0 };
}
