import type { Finding } from '../model/result.js';
import { idOf, type Node, parentsOf } from '../search/graph.js';
import { guessesAfter } from '../search/guesses.js';
import { type Conclusion, conclude, countSuspects, nextProbes, walls } from '../search/search.js';
import { MOST_RUNS_FOR_PASS, runsForPass } from '../verdict/repeats.js';
import { answerOf } from './answer.js';
import { climbWall } from './climb-wall.js';
import { emptyFinding, shortId } from './findings.js';
import type { Pursuit } from './pursuit.js';
import { searchStateOf } from './terrain.js';
import type { Trail } from './trail.js';

const CONFIRMING_RUNS = 2;
const RUNS_TO_RECHECK_START = 8;

/** Searches until one test's answer is found and confirmed. Throws when the hunt is stopped. */
export function follow(pursuit: Pursuit, trail: Trail): Promise<Finding> {
  return searchAndConfirm(pursuit, trail).finally(() => pursuit.stopLookingAhead());
}

async function searchAndConfirm(pursuit: Pursuit, trail: Trail): Promise<Finding> {
  const { terrain, theCase } = pursuit;
  const idsOf = (nodes: readonly Node[]): string[] => nodes.map((node) => idOf(terrain.graph, node));
  await pursuit.retrace(trail);
  for (;;) {
    if (await pursuit.dropShortcuts()) await recheckStart(pursuit, trail);
    const objection = (await settleRepeats(pursuit, trail)) ?? brokenControl(trail);
    if (objection) {
      await pursuit.prober.suite.results.discard();
      return objection;
    }

    const state = searchStateOf(trail, terrain);
    theCase.emit({ type: 'narrowed', suspects: countSuspects(state) });
    if (await climbWall(pursuit, trail, walls(state))) continue;
    const next = nextProbes(state);
    if (next[0] !== undefined) {
      const [first] = next;
      await pursuit.search(idsOf(next), () =>
        idsOf(guessesAfter(state, first, theCase.site.jobs - next.length)),
      );
      continue;
    }
    const conclusion = conclude(state);
    const restsOn = [...new Set(idsOf(keyCommits(pursuit, conclusion)))];
    const unconfirmed = restsOn.filter((commit) => !trail.confirmed.has(commit));
    if (unconfirmed.length === 0) return answerOf(pursuit, trail, conclusion);
    await pursuit.observe(unconfirmed, 'confirm', CONFIRMING_RUNS, restsOn);
  }
}

/** The commits whose outcomes the answer rests on. */
function keyCommits({ terrain }: Pursuit, conclusion: Conclusion): Node[] {
  const withParents = (nodes: Node[]): Node[] =>
    nodes.flatMap((node) => [node, ...parentsOf(terrain.graph, node)]);
  if (conclusion.kind === 'boundary') return withParents(conclusion.commits);
  if (conclusion.kind === 'never-passed') return [conclusion.failure];
  return [...conclusion.failures, ...conclusion.lastPasses, ...withParents(conclusion.firstFailures)];
}

/** Repeats runs until every commit has one outcome. Resolves with a finding if that cannot be done. */
export async function settleRepeats(pursuit: Pursuit, trail: Trail): Promise<Finding | undefined> {
  for (;;) {
    const commit = trail.commits.find((candidate) => trail.settlementAt(candidate).state !== 'settled');
    if (commit === undefined) return undefined;
    const settlement = trail.settlementAt(commit);
    if (settlement.state === 'needs-runs') {
      await pursuit.prober.suite.results.discard();
      await pursuit.observe([commit], 'repeat', settlement.runs);
      await recheckStart(pursuit, trail);
    } else if (settlement.state === 'intermittent') {
      trail.passesNeeded = runsForPass(settlement.rate);
      if (trail.passesNeeded > MOST_RUNS_FOR_PASS) return flaky(trail, commit);
    }
  }
}

/** One disagreement anywhere casts doubt on the three failures that made the bug look steady. */
async function recheckStart(pursuit: Pursuit, trail: Trail): Promise<void> {
  const lacking = RUNS_TO_RECHECK_START - trail.sightingsAt(trail.start).length;
  if (lacking > 0) await pursuit.observe([trail.start], 'repeat', lacking);
}

export function brokenControl(trail: Trail): Finding | undefined {
  if (trail.fix && trail.judgementAt(trail.fix)?.outcome !== 'pass') return flaky(trail, trail.fix);
  if (trail.judgementAt(trail.start)?.outcome === 'fail') return undefined;
  const failsAtTimes = trail.judgementsAt(trail.start).some(({ outcome }) => outcome === 'fail');
  if (failsAtTimes || trail.fix || trail.judgementAt(trail.start)?.outcome !== 'pass')
    return flaky(trail, trail.start);
  return emptyFinding(
    'not-reproduced',
    [trail],
    'It failed only once, or only with the uncommitted changes: at HEAD it passes.',
  );
}

function flaky(trail: Trail, commit: string): Finding {
  const outcomes = trail.judgementsAt(commit).map(({ outcome }) => outcome);
  const passes = outcomes.filter((outcome) => outcome === 'pass').length;
  const place = commit === trail.fix ? 'the fix' : shortId(commit);
  return emptyFinding('flaky', [trail], `At ${place} the test passed ${passes} of ${outcomes.length} runs.`);
}
