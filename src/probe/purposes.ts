import type { Probe } from '../model/result.js';

export type Purpose = Probe['purpose'];

/** What the layers of a probe may do for one purpose. */
interface Rules {
  /** `same-answer` reuses a result only when an earlier hunt confirmed the very same commits. */
  cache: 'yes' | 'same-answer' | 'no';
  /**
   * Which recipes to try. `useful` skips the fallbacks that kept changing nothing at other commits.
   * `last-first` and `last-only` use the recipe that this commit was last run with.
   */
  recipes: 'all' | 'useful' | 'last-first' | 'last-only';
  /** A `fresh` snapshot takes no files, dependencies or compiled code from another. */
  snapshot: 'shared' | 'fresh';
  /** Which of its runs may overlap with the runs of other probes. With `passes`, any other is made again alone. */
  overlap: 'all' | 'all-but-last' | 'passes' | 'none';
  /** False for an experiment, whose result says nothing about the commit as it is. */
  isOwnResult: boolean;
}

const ALONE: Rules = { cache: 'yes', recipes: 'all', snapshot: 'shared', overlap: 'none', isOwnResult: true };
const EXPERIMENT: Rules = { ...ALONE, isOwnResult: false };

export const PURPOSES: Readonly<Record<Purpose, Rules>> = {
  control: { ...ALONE, overlap: 'all' },
  search: { ...ALONE, overlap: 'all', recipes: 'useful' },
  // A repeat asks whether another run agrees, which no earlier run can tell.
  repeat: { ...ALONE, cache: 'no' },
  confirm: {
    ...ALONE,
    cache: 'same-answer',
    recipes: 'last-first',
    snapshot: 'fresh',
    overlap: 'all-but-last',
  },
  replay: ALONE,
  // These two are compared with the commit's own run, so nothing else may differ from it.
  patch: { ...EXPERIMENT, recipes: 'last-only', overlap: 'passes' },
  trace: { ...EXPERIMENT, recipes: 'last-only', overlap: 'passes' },
  drift: { ...EXPERIMENT, recipes: 'useful' },
  branch: EXPERIMENT,
  // A mutant is built just as the fix is. If it does not build that way, the mutant is at fault.
  mutant: { ...EXPERIMENT, cache: 'no', recipes: 'last-only' },
};
