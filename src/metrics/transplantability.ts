import type { Transplantability } from '../model/result.js';
import { gotPast, type ReplayInput, type Replays, replaysOf } from './replays.js';

/** How far into the past a test travels, from the `replay` probes alone. */
export function transplantability(input: ReplayInput): Transplantability {
  return measure(replaysOf(input));
}

export function measure({ ancestors, replays }: Replays): Transplantability {
  const runs = replays.filter((replay) => !replay.stop);
  const { position = 0, days = 0 } = runs.at(-1) ?? {};
  const commitsShare = ratio(position, ancestors.length);
  const historyDays = ancestors.at(-1)?.days ?? 0;
  return {
    ancestors: ancestors.length,
    replayed: replays.length,
    commits: position,
    days: Math.round(days * 100) / 100,
    commitsShare,
    // A history made within one second has no length in days to take a share of.
    daysShare: historyDays > 0 ? days / historyDays : commitsShare,
    sourceCompilability: ratio(replays.filter((one) => gotPast(one, 'source-build')).length, replays.length),
    testCompilability: ratio(replays.filter((one) => gotPast(one, 'test-build')).length, replays.length),
    testRunnability: ratio(runs.length, replays.length),
  };
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
