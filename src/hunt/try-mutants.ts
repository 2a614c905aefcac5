import { milliseconds, STRENGTH_DEFAULTS } from '../config/schema.js';
import type { TestId } from '../model/result.js';
import type { Mutant } from '../model/strength.js';
import { type Draft, mutantOf, mutatedText } from '../mutation/draft.js';
import { isCaught, overallFate } from '../mutation/fate.js';
import { Sieve } from '../mutation/sieve.js';
import type { Subject } from '../mutation/subject.js';
import { allDone } from '../process/all-done.js';
import type { Case } from './case.js';
import type { Detector } from './detector.js';

export interface Trial {
  mutant: Mutant;
  caughtBy: TestId[];
}

const OUT_OF_TIME =
  'The time ran out before every mutant had run. Raise `strength-time-limit` or `time-limit`.';
// Each is parsed with its whole file.
const MOST_SIFTED_FOR_ONE_KEPT = 10;

/** Filters drafts and runs the rest against the detectors, within the limits. */
export class MutantTrials {
  readonly trials: Trial[] = [];
  readonly notes = new Set<string>();
  private readonly sieve = new Sieve();
  private msLeft: number;

  constructor(
    private readonly theCase: Case,
    private readonly detectors: readonly Detector[],
  ) {
    this.msLeft = milliseconds({ ...STRENGTH_DEFAULTS, ...theCase.config }['strength-time-limit']);
  }

  /** Undefined when there was no time to find out. */
  async isLoaded(subject: Subject): Promise<boolean | undefined> {
    const answers = await this.inTime(this.detectors, (detector) => detector.reaches(subject));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  }

  /** Takes drafts in order until `most` have passed the filters. Resolves with how many did. */
  async run(drafts: readonly Draft[], most: number): Promise<number> {
    const kept: Draft[] = [];
    for (const [index, draft] of drafts.entries()) {
      if (kept.length >= most || index >= most * MOST_SIFTED_FOR_ONE_KEPT) {
        this.notes.add('More mutants were possible than the limit in `mutants` allows, so this is a sample.');
        break;
      }
      const rejected = await this.sieve.reject(draft);
      if (rejected) this.trials.push({ mutant: rejected, caughtBy: [] });
      else kept.push(draft);
    }
    const done = await this.inTime(kept, (draft) => this.trialOf(draft));
    const notRun = (draft: Draft): Trial => ({
      mutant: mutantOf(draft, { status: 'not-run' }),
      caughtBy: [],
    });
    this.trials.push(...kept.map((draft, index) => done[index] ?? notRun(draft)));
    return kept.length;
  }

  private async trialOf(draft: Draft): Promise<Trial> {
    const fates = [];
    for (const detector of this.detectors)
      fates.push(...(await detector.detect(draft.subject.path, mutatedText(draft))));
    const fate = overallFate(fates.map(([, one]) => one));
    const caughtBy = isCaught(fate) ? fates.filter(([, one]) => isCaught(one)).map(([test]) => test) : [];
    return { mutant: mutantOf(draft, fate), caughtBy };
  }

  /** Works on the items, up to `jobs` at once. Those that the time does not reach give undefined. */
  private async inTime<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<(Result | undefined)[]> {
    const { site } = this.theCase;
    const deadline = performance.now() + this.msLeft;
    const attempt = async (item: Item): Promise<Result | undefined> => {
      try {
        if (performance.now() < deadline && !site.signal.aborted) return await work(item);
      } catch (error) {
        if (!site.signal.aborted) throw error;
      }
      this.notes.add(OUT_OF_TIME);
      return undefined;
    };
    const results = await allDone(items, site.jobs, attempt);
    this.msLeft = deadline - performance.now();
    return results;
  }
}
