import type { Outcome } from '../model/result.js';

export type Settlement =
  | { state: 'settled'; outcome: Outcome }
  | { state: 'needs-runs'; runs: number }
  /** The bug shows only some of the time here, at about this rate. */
  | { state: 'intermittent'; rate: number };

// One odd run in eight is a stray. Two are a pattern, whose rate is then measured over twenty.
const RUNS_TO_OUTVOTE = 8;
const RUNS_TO_MEASURE = 20;
const CHANCE_OF_FALSE_PASS = 0.001;
// A rate measured over twenty runs can be well above the true one.
const RATE_MARGIN = 0.7;
export const MAX_RUNS_FOR_PASS = 60;

/** How many passes in a row show that a bug with this failure rate is absent. */
export function runsForPass(rate: number): number {
  return Math.ceil(Math.log(CHANCE_OF_FALSE_PASS) / Math.log(1 - rate * RATE_MARGIN));
}

/** What the runs at one commit amount to. `passesNeeded` is above 1 once the bug is known to be intermittent. */
export function settle(outcomes: readonly Outcome[], passesNeeded: number): Settlement {
  // A commit that could not be run again cannot carry a verdict, whatever it did before.
  if (outcomes.at(-1) === 'untestable') return settled('untestable');
  const runs = outcomes.filter((outcome) => outcome !== 'untestable');
  const count = (outcome: Outcome): number => runs.filter((run) => run === outcome).length;
  const [commonest] = runs.toSorted((a, b) => count(b) - count(a)) as [Outcome];
  const odd = runs.length - count(commonest);
  const after = (total: number, settlement: Settlement): Settlement =>
    runs.length < total ? { state: 'needs-runs', runs: total - runs.length } : settlement;

  if (passesNeeded > 1) {
    if (count('fail') >= 2 || (commonest === 'fail' && odd === 0)) return settled('fail');
    if (count('pass') === 0) return settled('fail-differently');
    return after(passesNeeded * (1 + count('fail')), settled(commonest));
  }
  if (odd === 0) return settled(commonest);
  if (odd === 1) return after(RUNS_TO_OUTVOTE, settled(commonest));
  if (count('fail') < 2) return after(RUNS_TO_OUTVOTE, settled('fail-differently'));
  return after(RUNS_TO_MEASURE, { state: 'intermittent', rate: count('fail') / runs.length });
}

function settled(outcome: Outcome): Settlement {
  return { state: 'settled', outcome };
}
