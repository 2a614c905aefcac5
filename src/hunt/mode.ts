import { resolveRevision } from '../context/change.js';
import type { HuntContext } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { shuffled } from '../model/shuffle.js';
import { shareOf } from '../storage/shard-set.js';

/** What to do once the tests are verified. */
export type HuntMode =
  | { kind: 'search' }
  /** Both run every one of `commits`. A sample is made for its figures alone, so it has no search. */
  | { kind: 'replay' | 'sample'; commits: readonly string[] }
  /** Checks a commit that someone blames for the bug. */
  | { kind: 'label'; commit: string };

export async function modeOf(
  { store, history, change, config }: Pick<HuntContext, 'store' | 'history' | 'change' | 'config'>,
  { label, sample, shard }: HuntOptions,
): Promise<HuntMode> {
  if (label !== undefined) return { kind: 'label', commit: await resolveRevision(store, label) };
  if (!config.exhaustive && !shard && !sample) return { kind: 'search' };
  const ancestors = [...history.keys()].filter((commit) => commit !== change.head && commit !== change.fix);
  const ordered = sample ? shuffled(ancestors, sample.seed, String).slice(0, sample.size) : ancestors;
  return { kind: sample ? 'sample' : 'replay', commits: shareOf(ordered, shard) };
}
