import type { Interval, Intervals } from '../model/survey.js';
import { gotPast, type Replay, type Replays } from './replays.js';
import { measure } from './transplantability.js';

const TAIL = 0.025;

/** What the figures could be, had every ancestor been replayed. */
export function intervalsOf({ ancestors, replays }: Replays): Intervals {
  const share = (counts: (replay: Replay) => boolean): Interval =>
    shareInterval(replays.filter(counts).length, replays.length, ancestors.length);
  // No sample can rule out one very old commit where the test runs. So the reach in commits and days gets
  // hard bounds: what was seen, and what it would be if the test ran in every ancestor that was not replayed.
  const replayAt = new Map(replays.map((replay) => [replay.commit, replay]));
  const seen = measure({ ancestors, replays });
  const best = measure({ ancestors, replays: ancestors.map((one) => replayAt.get(one.commit) ?? one) });
  return {
    commits: { low: seen.commits, high: best.commits },
    days: { low: seen.days, high: best.days },
    commitsShare: { low: seen.commitsShare, high: best.commitsShare },
    daysShare: { low: seen.daysShare, high: best.daysShare },
    sourceCompilability: share((replay) => gotPast(replay, 'source-build')),
    testCompilability: share((replay) => gotPast(replay, 'test-build')),
    testRunnability: share((replay) => !replay.stop),
  };
}

/**
 * The exact (hypergeometric) 95% interval for a share, from `hits` in `drawn` draws without replacement.
 * It leaves out each true total under which so few, or so many, hits have a chance of 2.5% or less.
 */
export function shareInterval(hits: number, drawn: number, population: number): Interval {
  if (drawn === 0) return { low: 0, high: 1 };
  const logChoose = logBinomials(population);
  const chanceOfAtMost = (found: number, total: number): number => {
    let chance = 0;
    for (let k = Math.max(0, drawn - (population - total)); k <= Math.min(found, total); k += 1) {
      chance += Math.exp(
        logChoose(total, k) + logChoose(population - total, drawn - k) - logChoose(population, drawn),
      );
    }
    return chance;
  };
  const largestTotal = (found: number): number => {
    let [plausible, limit] = [found, population - (drawn - found)];
    while (plausible < limit) {
      const middle = Math.ceil((plausible + limit) / 2);
      if (chanceOfAtMost(found, middle) > TAIL) plausible = middle;
      else limit = middle - 1;
    }
    return plausible;
  };
  // The lower bound on hits follows from the upper bound on misses.
  return {
    low: (population - largestTotal(drawn - hits)) / population,
    high: largestTotal(hits) / population,
  };
}

function logBinomials(largest: number): (n: number, k: number) => number {
  const logFactorials = new Float64Array(largest + 1);
  const at = (n: number): number => logFactorials[n] ?? 0;
  for (let n = 2; n <= largest; n += 1) logFactorials[n] = at(n - 1) + Math.log(n);
  return (n, k) => at(n) - at(k) - at(n - k);
}
