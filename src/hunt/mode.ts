import { type Change, resolveRevision } from '../context/change.js';
import type { HuntContext } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { mergeBase } from '../git/history.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { shuffled } from '../model/shuffle.js';
import { shareOf } from '../storage/shard-set.js';

/** What to do once the tests are verified. */
export type HuntMode =
  /** `good` is said to be free of the bug. */
  | { kind: 'search'; good?: string }
  /** Searches for the commit that made the tests pass. */
  | { kind: 'fixed' }
  /** Both run every one of `commits`. A sample is made for its figures alone, so it has no search. */
  | { kind: 'replay' | 'sample'; commits: readonly string[] }
  /** Checks a commit that someone blames for the bug. */
  | { kind: 'label'; commit: string };

export async function modeOf(
  { store, history, change, config }: Pick<HuntContext, 'store' | 'history' | 'change' | 'config'>,
  { label, sample, shard, good, seeksFix }: HuntOptions,
): Promise<HuntMode> {
  if (label !== undefined) return { kind: 'label', commit: await resolveRevision(store, label) };
  if (seeksFix) return { kind: 'fixed' };
  if (!config.exhaustive && !shard && !sample)
    return good === undefined
      ? { kind: 'search' }
      : { kind: 'search', good: await goodAncestor(store, change, good) };
  const ancestors = [...history.keys()].filter((commit) => commit !== change.head && commit !== change.fix);
  const ordered = sample ? shuffled(ancestors, sample.seed, String).slice(0, sample.size) : ancestors;
  return { kind: sample ? 'sample' : 'replay', commits: shareOf(ordered, shard) };
}

/** As in `git bisect`, a revision on another branch stands for the point where that branch left. */
async function goodAncestor(store: Store, { base }: Change, good: string): Promise<string> {
  const ancestor = await mergeBase(store, base, await resolveRevision(store, good));
  if (ancestor && ancestor !== base) return ancestor;
  throw new UsageError(
    `The good revision "${good}" is not older than the bad one.`,
    'To find the commit that fixed a bug, use `firstfail fixed`.',
  );
}
