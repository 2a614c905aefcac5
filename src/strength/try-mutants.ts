import { milliseconds, STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import type { TestId } from '../model/result.js';
import type { Mutant } from '../model/strength.js';
import { type Candidate, mutantOf, mutatedText } from '../mutation/candidate.js';
import { isCaught } from '../mutation/figures.js';
import { MutantFilter } from '../mutation/filter.js';
import { overallOutcome } from '../mutation/outcome.js';
import type { Subject } from '../mutation/subject.js';
import { allDone } from '../process/all-done.js';
import type { Detector } from './detector.js';

export interface Trial {
  mutant: Mutant;
  caughtBy: TestId[];
}

const OUT_OF_TIME =
  'The time ran out before every mutant had run. Raise `strength-time-limit` or `time-limit`.';
// Filtering is limited too, because each candidate is parsed with its whole file.
const MAX_FILTERED_FOR_ONE_KEPT = 10;

/** Filters candidate mutants and runs the rest against the detectors, within the limits. */
export class MutantTrials {
  readonly trials: Trial[] = [];
  readonly notes = new Set<string>();
  private readonly filter = new MutantFilter();
  private msLeft: number;

  constructor(
    private readonly context: StrengthContext,
    private readonly detectors: readonly Detector[],
  ) {
    this.msLeft = milliseconds({ ...STRENGTH_DEFAULTS, ...context.config }['strength-time-limit']);
  }

  /** Undefined when there was no time to find out. */
  async isLoaded(subject: Subject): Promise<boolean | undefined> {
    const answers = await this.inTime(this.detectors, (detector) => detector.reaches(subject));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  }

  /** Takes candidates in order until `limit` have passed the filters. Resolves with how many did. */
  async run(candidates: readonly Candidate[], limit: number): Promise<number> {
    const kept: Candidate[] = [];
    for (const [index, candidate] of candidates.entries()) {
      if (kept.length >= limit || index >= limit * MAX_FILTERED_FOR_ONE_KEPT) {
        this.notes.add('More mutants were possible than the limit in `mutants` allows, so this is a sample.');
        break;
      }
      const rejected = await this.filter.reject(candidate);
      if (rejected) this.trials.push({ mutant: rejected, caughtBy: [] });
      else kept.push(candidate);
    }
    const done = await this.inTime(kept, (candidate) => this.trialOf(candidate));
    const notRun = (candidate: Candidate): Trial => ({
      mutant: mutantOf(candidate, { status: 'not-run' }),
      caughtBy: [],
    });
    this.trials.push(...kept.map((candidate, index) => done[index] ?? notRun(candidate)));
    return kept.length;
  }

  private async trialOf(candidate: Candidate): Promise<Trial> {
    const outcomes = [];
    for (const detector of this.detectors)
      outcomes.push(...(await detector.detect(candidate.subject.path, mutatedText(candidate))));
    const outcome = overallOutcome(outcomes.map(([, one]) => one));
    const caughtBy = isCaught(outcome)
      ? outcomes.filter(([, one]) => isCaught(one)).map(([test]) => test)
      : [];
    const failsLikeBug =
      caughtBy.length > 0 && outcomes.every(([test]) => test.bug && caughtBy.includes(test));
    return {
      mutant: mutantOf(candidate, { ...outcome, ...(failsLikeBug ? { failsLikeBug } : {}) }),
      caughtBy,
    };
  }

  /** Works on the items, up to `jobs` at once. Those that the time does not reach give undefined. */
  private async inTime<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<(Result | undefined)[]> {
    const { workspace } = this.context;
    const deadline = performance.now() + this.msLeft;
    const attempt = async (item: Item): Promise<Result | undefined> => {
      try {
        if (performance.now() < deadline && !workspace.signal.aborted) return await work(item);
      } catch (error) {
        if (!workspace.signal.aborted) throw error;
      }
      this.notes.add(OUT_OF_TIME);
      return undefined;
    };
    const results = await allDone(items, workspace.jobs, attempt);
    this.msLeft = deadline - performance.now();
    return results;
  }
}
