import type { Finding } from '../../model/result.js';
import { type Frontier, locateFrontiers } from '../../search/frontier.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { guessesAfter } from '../../search/guesses.js';
import { type Conclusion, conclude, countSuspects, nextProbes } from '../../search/search.js';
import { arrivalOfNames } from './arrival.js';
import { recheckStart, settleRuns } from './repeats.js';
import { searchStateOf } from './search-space.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';

/** A confirmed conclusion, or the finding that says why the test cannot give one. */
export type BisectResult = Conclusion | { kind: 'unreliable'; finding: Finding };

/** Looks at an oldest failure before the search builds on it. Resolves with whether it changed what is known. */
export type Review = (frontier: Frontier) => Promise<boolean>;

const CONFIRMING_RUNS = 2;
// The confirmation and the checks of a boundary take about as long as this many probes.
const PROBES_TO_FINISH = 8;

/** Searches until the commits that one test's answer rests on are confirmed. Throws when the hunt is stopped. */
export function bisect(session: BisectSession, test: TestHistory, review: Review): Promise<BisectResult> {
  return searchAndConfirm(session, test, review).finally(() => session.stopLookingAhead());
}

async function searchAndConfirm(
  session: BisectSession,
  test: TestHistory,
  review: Review,
): Promise<BisectResult> {
  const { space, context } = session;
  const idsOf = (nodes: readonly Node[]): string[] => nodes.map((node) => idOf(space.graph, node));
  await session.loadCachedRuns(test);
  let probeMs = 0;
  for (;;) {
    while (test.unadapted.size > 0) await session.separateUnadapted(test);
    if (await session.dropShortcuts()) await recheckStart(session, test);
    const finding = await settleRuns(session, test);
    if (finding) {
      await session.suite.probers.cache.discard();
      return { kind: 'unreliable', finding };
    }

    const state = searchStateOf(test, space);
    context.emit({ type: 'narrowed', suspects: countSuspects(state) });
    const frontiers = locateFrontiers(state);
    if (await changesAny(frontiers, review)) continue;
    for (const frontier of frontiers) state.arrival ??= await arrivalOfNames(session, test, frontier);
    const isLate = context.workspace.deadline - performance.now() < PROBES_TO_FINISH * probeMs;
    // The last of the time is better spent on confirming a boundary than on spot checks.
    const next = isLate && conclude(state).kind === 'boundary' ? [] : nextProbes(state);
    const [first] = next;
    if (first !== undefined) {
      const spareJobs = session.suite.probers.jobs - next.length;
      const started = performance.now();
      await session.search(idsOf(next), () => idsOf(guessesAfter(state, first, spareJobs)));
      probeMs = (probeMs + performance.now() - started) / 2;
      continue;
    }
    // A confirmation that contradicts the search changes the state, and the search goes on.
    const conclusion = conclude(state);
    const restsOn = [...new Set(idsOf(keyCommits(session, conclusion)))];
    const unconfirmed = restsOn.filter((commit) => !test.confirmed.has(commit));
    if (unconfirmed.length === 0) return conclusion;
    await session.observe(unconfirmed, 'confirm', CONFIRMING_RUNS, restsOn);
  }
}

async function changesAny(frontiers: readonly Frontier[], review: Review): Promise<boolean> {
  for (const frontier of frontiers) if (await review(frontier)) return true;
  return false;
}

/** The commits whose outcomes the answer rests on. */
function keyCommits({ space }: BisectSession, conclusion: Conclusion): Node[] {
  const withParents = (nodes: Node[]): Node[] =>
    nodes.flatMap((node) => [node, ...parentsOf(space.graph, node)]);
  if (conclusion.kind === 'boundary') return withParents(conclusion.commits);
  if (conclusion.kind === 'never-passed') return [conclusion.failure];
  return [...conclusion.failures, ...conclusion.lastPasses, ...withParents(conclusion.firstFailures)];
}
