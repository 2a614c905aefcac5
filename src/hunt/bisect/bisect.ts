import type { Finding } from '../../model/result.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { guessesAfter } from '../../search/guesses.js';
import { type Conclusion, conclude, countSuspects, nextProbes, skipBoundaries } from '../../search/search.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { MAX_RUNS_FOR_PASS, runsForPass } from '../../verdict/repeats.js';
import { answerOf } from '../explain/explain.js';
import { crossSkipBoundary } from './cross-skip-boundary.js';
import { searchStateOf } from './search-space.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';

const CONFIRMING_RUNS = 2;
const RUNS_TO_RECHECK_START = 8;

/** Searches until one test's answer is found and confirmed. Throws when the hunt is stopped. */
export function follow(session: BisectSession, test: TestHistory): Promise<Finding> {
  return searchAndConfirm(session, test).finally(() => session.stopLookingAhead());
}

async function searchAndConfirm(session: BisectSession, test: TestHistory): Promise<Finding> {
  const { space, context } = session;
  const idsOf = (nodes: readonly Node[]): string[] => nodes.map((node) => idOf(space.graph, node));
  await session.retrace(test);
  for (;;) {
    if (await session.dropShortcuts()) await recheckStart(session, test);
    const objection = (await settleRepeats(session, test)) ?? brokenControl(test);
    if (objection) {
      await session.prober.suite.results.discard();
      return objection;
    }

    const state = searchStateOf(test, space);
    context.emit({ type: 'narrowed', suspects: countSuspects(state) });
    if (await crossSkipBoundary(session, test, skipBoundaries(state))) continue;
    const next = nextProbes(state);
    if (next[0] !== undefined) {
      const [first] = next;
      await session.search(idsOf(next), () =>
        idsOf(guessesAfter(state, first, context.workspace.jobs - next.length)),
      );
      continue;
    }
    const conclusion = conclude(state);
    const restsOn = [...new Set(idsOf(keyCommits(session, conclusion)))];
    const unconfirmed = restsOn.filter((commit) => !test.confirmed.has(commit));
    if (unconfirmed.length === 0) return answerOf(session, test, conclusion);
    await session.observe(unconfirmed, 'confirm', CONFIRMING_RUNS, restsOn);
  }
}

/** The commits whose outcomes the answer rests on. */
function keyCommits({ space }: BisectSession, conclusion: Conclusion): Node[] {
  const withParents = (nodes: Node[]): Node[] =>
    nodes.flatMap((node) => [node, ...parentsOf(space.graph, node)]);
  if (conclusion.kind === 'boundary') return withParents(conclusion.commits);
  if (conclusion.kind === 'never-passed') return [conclusion.failure];
  return [...conclusion.failures, ...conclusion.lastPasses, ...withParents(conclusion.firstFailures)];
}

/** Repeats runs until every commit has one outcome. Resolves with a finding if that cannot be done. */
export async function settleRepeats(session: BisectSession, test: TestHistory): Promise<Finding | undefined> {
  for (;;) {
    const commit = test.commits.find((candidate) => test.settlementAt(candidate).state !== 'settled');
    if (commit === undefined) return undefined;
    const settlement = test.settlementAt(commit);
    if (settlement.state === 'needs-runs') {
      await session.prober.suite.results.discard();
      await session.observe([commit], 'repeat', settlement.runs);
      await recheckStart(session, test);
    } else if (settlement.state === 'intermittent') {
      test.passesNeeded = runsForPass(settlement.rate);
      if (test.passesNeeded > MAX_RUNS_FOR_PASS) return flaky(test, commit);
    }
  }
}

/** One disagreement anywhere casts doubt on the three failures that made the bug look steady. */
async function recheckStart(session: BisectSession, test: TestHistory): Promise<void> {
  const lacking = RUNS_TO_RECHECK_START - test.resultsAt(test.start).length;
  if (lacking > 0) await session.observe([test.start], 'repeat', lacking);
}

export function brokenControl(test: TestHistory): Finding | undefined {
  if (test.fix && test.judgementAt(test.fix)?.outcome !== 'pass') return flaky(test, test.fix);
  if (test.judgementAt(test.start)?.outcome === 'fail') return undefined;
  const failsAtTimes = test.judgementsAt(test.start).some(({ outcome }) => outcome === 'fail');
  if (failsAtTimes || test.fix || test.judgementAt(test.start)?.outcome !== 'pass')
    return flaky(test, test.start);
  return emptyFinding(
    'not-reproduced',
    [test],
    'It failed only once, or only with the uncommitted changes: at HEAD it passes.',
  );
}

function flaky(test: TestHistory, commit: string): Finding {
  const outcomes = test.judgementsAt(commit).map(({ outcome }) => outcome);
  const passes = outcomes.filter((outcome) => outcome === 'pass').length;
  const place = commit === test.fix ? 'the fix' : shortId(commit);
  return emptyFinding('flaky', [test], `At ${place} the test passed ${passes} of ${outcomes.length} runs.`);
}
