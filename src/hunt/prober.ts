import type { Harness, Recipe } from '../ecosystems/ecosystem.js';
import type { Probe } from '../model/result.js';
import { SnapshotFolder } from '../snapshots/snapshot.js';
import type { Rename } from '../verdict/origins.js';
import { type Case, infoOf } from './case.js';
import { Company } from './company.js';
import { type ProbeRecord, probeOf } from './probe-log.js';
import { type ProbeAnswer, type ProbeRequest, treatmentOf } from './probe-request.js';
import type { ResultCache } from './result-cache.js';
import { type Round, runRound, secondsOf } from './round.js';
import { type Attempt, hasRun, improvesOn, setbackIn, symptomsIn } from './setbacks.js';
import { type SnapshotRequest, transplantInto } from './transplant-into.js';

/** A rename made by `commit`, which is undone in the tests for the commits before it. */
export interface PastRename extends Rename {
  commit: string;
  appliesTo(commit: string): boolean;
}

export interface ProbedSuite extends Pick<SnapshotRequest, 'carried' | 'addedData'> {
  files: readonly string[];
  harnesses: readonly Harness[];
  results: ResultCache;
}

const TRIALS: readonly Probe['purpose'][] = ['patch', 'drift', 'branch', 'mutant'];
const MOST_FUTILE_TRIES = 2;

/** Runs one suite's tests in any commit, trying one recipe after another until they run. */
export class Prober {
  /** The form that ran the tests at the fix. */
  form: string | undefined;
  filtered = true;
  /** When a run of the selected tests, or of their whole files, counts as a hang. */
  readonly runLimitsMs: { selected: number; whole: number };
  /** Newest first. */
  readonly renames: PastRename[] = [];
  readonly company: Company;
  private readonly answers = new Map<string, Omit<ProbeAnswer, 'rounds'>>();
  /** For a form and a symptom, how often the form has changed nothing, if it never has. */
  private readonly futileTries = new Map<string, number>();
  /** Asked before a result from another form is believed. */
  trustsForm: (form: string) => Promise<boolean> = async () => true;

  constructor(
    private readonly theCase: Case,
    readonly harness: Harness,
    readonly suite: ProbedSuite,
    private readonly records: ProbeRecord[][],
  ) {
    this.runLimitsMs = { selected: theCase.site.stageLimitMs, whole: theCase.site.stageLimitMs };
    this.company = new Company(theCase.notes);
    if (harness.exitCodeOnly) this.company.forbid();
  }

  async probe(request: ProbeRequest): Promise<ProbeAnswer> {
    const { commit, purpose, targets, advance } = request;
    const { emit, change, site } = this.theCase;
    site.signal.throwIfAborted();
    const subject = infoOf(this.theCase, commit)?.subject ?? '';
    const announce = (): number => {
      emit({ type: 'probe-started', commit: commit === change.fix ? change.head : commit, subject, purpose });
      // The log is in the order of asking, which unlike that of finishing is the same in every hunt.
      return this.records.push([]) - 1;
    };
    const announced = Promise.resolve(advance?.isWanted).then(announce);
    const [answered, place] = await Promise.allSettled([this.answer(request), announced]);
    if (place.status === 'rejected') throw place.reason;
    if (answered.status === 'rejected') throw answered.reason;
    const { rounds, ...answer } = answered.value;
    for (const round of rounds.filter(({ isOutdated }) => !isOutdated)) {
      const record = { commit, purpose, round, targets };
      this.records[place.value]?.push(record);
      emit({ type: 'probe-finished', probe: probeOf(record, change), subject });
    }
    const isTrial = TRIALS.includes(purpose) || (request.form ?? this.form) !== this.form;
    if (!isTrial) this.answers.set(commit, answer);
    return answered.value;
  }

  /** How a commit was last run as itself. */
  lastAnswerAt(commit: string): Omit<ProbeAnswer, 'rounds'> | undefined {
    return this.answers.get(commit);
  }

  /** Whether an earlier hunt has answered this. */
  isKept(request: ProbeRequest): Promise<boolean> {
    return this.suite.results.holds(request, this.mannerAt(request.commit));
  }

  private mannerAt(commit: string): unknown {
    return [this.suite.harnesses.indexOf(this.harness), this.form, this.filtered, this.renamesAt(commit)];
  }

  private async answer(request: ProbeRequest): Promise<ProbeAnswer> {
    if (request.mutant) {
      // A mutant is built just as the fix is. If it does not build that way, it is to blame.
      return answerOf(await this.attempt(request, this.answers.get(request.commit)?.rung ?? 0), false);
    }
    const { results } = this.suite;
    const manner = this.mannerAt(request.commit);
    const kept = await results.recall(request, manner);
    if (kept) {
      await request.advance?.isWanted;
      const stuckAt = kept.rounds[0]?.stop?.stage ?? setbackIn(kept.rounds[0] as Round, request.targets);
      if (await this.isBelievable(request, kept.treatment?.form, { stuckAt })) return kept;
    }
    const attempts: Attempt[] = [];
    const answer = await this.climb(request, attempts);
    const allRounds = attempts.flatMap(({ rounds }) => rounds);
    await results.keep(request, manner, answer, allRounds);
    const inVain = allRounds.filter((round) => !answer.rounds.includes(round));
    const secondsInVain = inVain.reduce((sum, round) => sum + secondsOf(round), 0);
    return { ...answer, rounds: answer.rounds.with(0, { ...(answer.rounds[0] as Round), secondsInVain }) };
  }

  private async isBelievable(
    request: ProbeRequest,
    form: string | undefined,
    attempt: Pick<Attempt, 'stuckAt'>,
  ): Promise<boolean> {
    if (form === undefined || !hasRun(attempt) || form === (request.form ?? this.form)) return true;
    return this.trustsForm(form);
  }

  /** Adds each try to `attempts`. */
  private async climb(request: ProbeRequest, attempts: Attempt[]): Promise<ProbeAnswer> {
    const known = request.purpose === 'confirm' ? this.answers.get(request.commit) : undefined;
    if (known && known.rung > 0) {
      // The recipes before this one have failed here already.
      const again = await this.attempt(request, known.rung);
      attempts.push(again);
      if (again.stuckAt === undefined && again.recipe?.form === known.treatment?.form)
        return answerOf(again, known.hasLastResort);
    }
    const first = await this.attempt(request, 0);
    attempts.push(first);
    const tried = new Set([first.recipe?.identity]);
    let reported = first;
    let hasSkipped = false;
    for (const [index, recipe] of first.others.entries()) {
      if (reported.stuckAt === undefined) break;
      const isAllowed =
        request.form === undefined
          ? !recipe.provesOnlyPass || request.lastResorts
          : recipe.form === request.form;
      if (!isAllowed || tried.has(recipe.identity) || !recipe.helpsWith.includes(reported.stuckAt)) continue;
      // What has been futile must not depend on probes that were only begun in case.
      await request.advance?.isWanted;
      tried.add(recipe.identity);
      const symptoms = symptomsIn(reported.rounds, request.targets);
      const remedy = `${recipe.form} ${symptoms}`;
      const futileTries = this.futileTries.get(remedy) ?? 0;
      if (futileTries >= MOST_FUTILE_TRIES && request.purpose === 'search' && !request.lastResorts) {
        hasSkipped = true;
        continue;
      }
      const next = await this.attempt(request, index + 1);
      attempts.push(next);
      const isFutile = symptomsIn(next.rounds, request.targets) === symptoms;
      this.futileTries.set(remedy, isFutile ? futileTries + 1 : Number.NEGATIVE_INFINITY);
      if (
        improvesOn(reported, next, request.targets) &&
        (await this.isBelievable(request, recipe.form, next))
      )
        reported = next;
    }
    return answerOf(reported, hasSkipped || reported.others.some(({ provesOnlyPass }) => provesOnlyPass));
  }

  private async attempt(request: ProbeRequest, rung: number): Promise<Attempt> {
    const { theCase, harness } = this;
    const sharing = request.purpose === 'confirm' ? 'fresh' : 'shared';
    const snapshot = new SnapshotFolder(theCase.site, harness.toolbox, sharing, request.advance?.signal);
    try {
      const recipes = await transplantInto(snapshot, theCase, harness, {
        ...request,
        carried: this.suite.carried,
        addedData: this.suite.addedData,
        renames: this.renamesAt(request.commit),
        needsNeighbours: !this.filtered,
        firstForm: request.form ?? this.form,
      });
      const recipe = recipes[rung];
      if (recipe) await snapshot.prepare(recipe, theCase.change.fix);
      const others = recipes.slice(1);
      const { stop, stages } = snapshot;
      if (stop || !recipe)
        return { rounds: [{ files: new Map(), stop, stages }], recipe, rung, stuckAt: stop?.stage, others };

      await request.advance?.isWanted;
      const round = await this.run(snapshot, recipe, request, 0);
      const rounds = [{ ...round, stages: [...stages, ...round.stages] }];
      const stuckAt = setbackIn(round, request.targets);
      while (hasRun({ stuckAt }) && rounds.length < (request.runs ?? 1) && !request.until?.(rounds)) {
        rounds.push(await this.run(snapshot, recipe, request, rounds.length));
      }
      return { rounds, recipe, rung, stuckAt, others };
    } finally {
      await snapshot.remove();
    }
  }

  private renamesAt(commit: string): PastRename[] {
    return this.renames.filter(({ appliesTo }) => appliesTo(commit));
  }

  private run(
    snapshot: SnapshotFolder,
    recipe: Recipe,
    request: ProbeRequest,
    index: number,
  ): Promise<Round> {
    const { targets, titles, filtered = this.filtered } = request;
    const files = this.suite.files.filter(
      (file) => !filtered || targets.some((target) => target.file === file),
    );
    const { isTestSide } = this.theCase.project;
    const timeLimitMs = this.runLimitsMs[filtered ? 'selected' : 'whole'];
    return this.company.run(request, index, () =>
      runRound(snapshot, recipe, { files, targets, titles, filtered, timeLimitMs, isTestSide }),
    );
  }
}

function answerOf({ rounds, recipe, rung }: Attempt, hasLastResort: boolean): ProbeAnswer {
  return { rounds, treatment: recipe && treatmentOf(recipe), rung, hasLastResort };
}
