import type { HuntOptions } from '../../context/options.js';
import type { History } from '../../git/history.js';
import { shuffled } from '../../model/shuffle.js';

/** The ancestors of the fix that this run is to replay, in order. */
export function ancestorsToReplay(
  history: History,
  head: string,
  fix: string,
  options: HuntOptions,
): string[] {
  const { sample, shard = { index: 1, count: 1 } } = options;
  const ancestors = [...history.keys()].filter((commit) => commit !== head && commit !== fix);
  const ordered = sample ? shuffled(ancestors, sample.seed, String).slice(0, sample.size) : ancestors;
  return ordered.filter((_, position) => position % shard.count === shard.index - 1);
}
