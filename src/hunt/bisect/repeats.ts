import type { Finding } from '../../model/result.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { MAX_RUNS_FOR_PASS, runsForPass } from '../../verdict/repeats.js';
import type { BisectSession } from './session.js';
import type { TestHistory } from './test-history.js';

const RUNS_TO_RECHECK_START = 8;

/** Repeats runs until every commit has one outcome. Resolves with a finding if the test cannot be relied on. */
export async function settleRuns(session: BisectSession, test: TestHistory): Promise<Finding | undefined> {
  for (;;) {
    const commit = test.commits.find((candidate) => test.settlementAt(candidate).state !== 'settled');
    if (commit === undefined) return brokenControl(test);
    const settlement = test.settlementAt(commit);
    if (settlement.state === 'needs-runs') {
      await session.suite.probers.cache.discard();
      await session.observe([commit], 'repeat', settlement.runs);
      await recheckStart(session, test);
    } else if (settlement.state === 'intermittent') {
      test.passesNeeded = runsForPass(settlement.rate);
      if (test.passesNeeded > MAX_RUNS_FOR_PASS) return flaky(test, commit);
    }
  }
}

/** Once any two runs disagree, three failures at the start no longer show that the bug is steady. */
export async function recheckStart(session: BisectSession, test: TestHistory): Promise<void> {
  const lacking = RUNS_TO_RECHECK_START - test.resultsAt(test.start).length;
  if (lacking > 0) await session.observe([test.start], 'repeat', lacking);
}

function brokenControl(test: TestHistory): Finding | undefined {
  if (test.fix && test.outcomeAt(test.fix) !== 'pass') return flaky(test, test.fix);
  if (test.outcomeAt(test.start) === 'fail') return undefined;
  const failsAtTimes = test.judgementsAt(test.start).some(({ outcome }) => outcome === 'fail');
  if (failsAtTimes || test.fix || test.outcomeAt(test.start) !== 'pass') return flaky(test, test.start);
  const reason = `It failed only once, or only with later changes: at ${shortId(test.start)} it passes.`;
  return emptyFinding('not-reproduced', [test], reason);
}

function flaky(test: TestHistory, commit: string): Finding {
  const outcomes = test.judgementsAt(commit).map(({ outcome }) => outcome);
  const passes = outcomes.filter((outcome) => outcome === 'pass').length;
  const place = commit === test.fix ? 'the fix' : shortId(commit);
  return emptyFinding('flaky', [test], `At ${place} the test passed ${passes} of ${outcomes.length} runs.`);
}
