import { type HuntContext, infoOf } from '../context/context.js';
import type { Harness, Recipe } from '../ecosystems/ecosystem.js';
import type { Probe } from '../model/result.js';
import { SnapshotFolder } from '../snapshots/snapshot.js';
import type { Rename } from '../verdict/origins.js';
import type { ResultCache } from './cache/result-cache.js';
import { type Attempt, hasRun, improvesOn, setbackIn, symptomsIn } from './fallbacks.js';
import { IsolationPolicy } from './isolation.js';
import { type ProbeRecord, probeOf } from './log.js';
import { type ProbeRequest, type ProbeResult, treatmentOf } from './request.js';
import { runRun, secondsOf, type TestRun } from './test-run.js';
import { type SnapshotRequest, transplantInto } from './transplant.js';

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
const MAX_FUTILE_TRIES = 2;

/** Runs one suite's tests in any commit, trying one recipe after another until they run. */
export class Prober {
  /** The form that ran the tests at the fix. */
  form: string | undefined;
  filtered = true;
  /** When a run of the selected tests, or of their whole files, counts as a hang. */
  readonly runLimitsMs: { selected: number; whole: number };
  /** Newest first. */
  readonly renames: PastRename[] = [];
  readonly company: IsolationPolicy;
  private readonly answers = new Map<string, Omit<ProbeResult, 'runs'>>();
  /** For a form and a symptom, how often the form has changed nothing, if it never has. */
  private readonly futileTries = new Map<string, number>();
  /** Asked before a result from another form is believed. */
  trustsForm: (form: string) => Promise<boolean> = async () => true;

  constructor(
    private readonly context: HuntContext,
    readonly harness: Harness,
    readonly suite: ProbedSuite,
    private readonly records: ProbeRecord[][],
  ) {
    this.runLimitsMs = { selected: context.workspace.stageLimitMs, whole: context.workspace.stageLimitMs };
    this.company = new IsolationPolicy(context.notes);
    if (harness.exitCodeOnly) this.company.forbid();
  }

  async probe(request: ProbeRequest): Promise<ProbeResult> {
    const { commit, purpose, targets, speculation } = request;
    const { emit, change, workspace } = this.context;
    workspace.signal.throwIfAborted();
    const subject = infoOf(this.context, commit)?.subject ?? '';
    const announce = (): number => {
      emit({ type: 'probe-started', commit: commit === change.fix ? change.head : commit, subject, purpose });
      // The log is in the order of asking, which unlike that of finishing is the same in every hunt.
      return this.records.push([]) - 1;
    };
    const announced = Promise.resolve(speculation?.isWanted).then(announce);
    const [answered, place] = await Promise.allSettled([this.answer(request), announced]);
    if (place.status === 'rejected') throw place.reason;
    if (answered.status === 'rejected') throw answered.reason;
    const { runs, ...answer } = answered.value;
    for (const run of runs.filter(({ isOutdated }) => !isOutdated)) {
      const record = { commit, purpose, run, targets };
      this.records[place.value]?.push(record);
      emit({ type: 'probe-finished', probe: probeOf(record, change), subject });
    }
    const isTrial = TRIALS.includes(purpose) || (request.form ?? this.form) !== this.form;
    if (!isTrial) this.answers.set(commit, answer);
    return answered.value;
  }

  /** How a commit was last run as itself. */
  lastAnswerAt(commit: string): Omit<ProbeResult, 'runs'> | undefined {
    return this.answers.get(commit);
  }

  /** Whether an earlier hunt has answered this. */
  isKept(request: ProbeRequest): Promise<boolean> {
    return this.suite.results.holds(request, this.mannerAt(request.commit));
  }

  private mannerAt(commit: string): unknown {
    return [this.suite.harnesses.indexOf(this.harness), this.form, this.filtered, this.renamesAt(commit)];
  }

  private async answer(request: ProbeRequest): Promise<ProbeResult> {
    if (request.mutant) {
      // A mutant is built just as the fix is. If it does not build that way, it is to blame.
      return answerOf(await this.attempt(request, this.answers.get(request.commit)?.rung ?? 0), false);
    }
    const { results } = this.suite;
    const manner = this.mannerAt(request.commit);
    const kept = await results.recall(request, manner);
    if (kept) {
      await request.speculation?.isWanted;
      const stuckAt = kept.runs[0]?.stop?.stage ?? setbackIn(kept.runs[0] as TestRun, request.targets);
      if (await this.isBelievable(request, kept.recipe?.variant, { stuckAt })) return kept;
    }
    const attempts: Attempt[] = [];
    const answer = await this.climb(request, attempts);
    const allRuns = attempts.flatMap(({ runs }) => runs);
    await results.keep(request, manner, answer, allRuns);
    const inVain = allRuns.filter((run) => !answer.runs.includes(run));
    const secondsInVain = inVain.reduce((sum, run) => sum + secondsOf(run), 0);
    return { ...answer, runs: answer.runs.with(0, { ...(answer.runs[0] as TestRun), secondsInVain }) };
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
  private async climb(request: ProbeRequest, attempts: Attempt[]): Promise<ProbeResult> {
    const known = request.purpose === 'confirm' ? this.answers.get(request.commit) : undefined;
    if (known && known.rung > 0) {
      // The recipes before this one have failed here already.
      const again = await this.attempt(request, known.rung);
      attempts.push(again);
      if (again.stuckAt === undefined && again.recipe?.variant === known.recipe?.variant)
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
          : recipe.variant === request.form;
      if (!isAllowed || tried.has(recipe.identity) || !recipe.helpsWith.includes(reported.stuckAt)) continue;
      // What has been futile must not depend on probes that were only begun in case.
      await request.speculation?.isWanted;
      tried.add(recipe.identity);
      const symptoms = symptomsIn(reported.runs, request.targets);
      const remedy = `${recipe.variant} ${symptoms}`;
      const futileTries = this.futileTries.get(remedy) ?? 0;
      if (futileTries >= MAX_FUTILE_TRIES && request.purpose === 'search' && !request.lastResorts) {
        hasSkipped = true;
        continue;
      }
      const next = await this.attempt(request, index + 1);
      attempts.push(next);
      const isFutile = symptomsIn(next.runs, request.targets) === symptoms;
      this.futileTries.set(remedy, isFutile ? futileTries + 1 : Number.NEGATIVE_INFINITY);
      if (
        improvesOn(reported, next, request.targets) &&
        (await this.isBelievable(request, recipe.variant, next))
      )
        reported = next;
    }
    return answerOf(reported, hasSkipped || reported.others.some(({ provesOnlyPass }) => provesOnlyPass));
  }

  private async attempt(request: ProbeRequest, rung: number): Promise<Attempt> {
    const { context, harness } = this;
    const sharing = request.purpose === 'confirm' ? 'fresh' : 'shared';
    const snapshot = new SnapshotFolder(
      context.workspace,
      harness.toolbox,
      sharing,
      request.speculation?.signal,
    );
    try {
      const recipes = await transplantInto(snapshot, context, harness, {
        ...request,
        carried: this.suite.carried,
        addedData: this.suite.addedData,
        renames: this.renamesAt(request.commit),
        needsNeighbours: !this.filtered,
        firstVariant: request.form ?? this.form,
      });
      const recipe = recipes[rung];
      if (recipe) await snapshot.prepare(recipe, context.change.fix);
      const others = recipes.slice(1);
      const { stop, stages } = snapshot;
      if (stop || !recipe)
        return { runs: [{ files: new Map(), stop, stages }], recipe, rung, stuckAt: stop?.stage, others };

      await request.speculation?.isWanted;
      const run = await this.run(snapshot, recipe, request, 0);
      const runs = [{ ...run, stages: [...stages, ...run.stages] }];
      const stuckAt = setbackIn(run, request.targets);
      while (hasRun({ stuckAt }) && runs.length < (request.runs ?? 1) && !request.until?.(runs)) {
        runs.push(await this.run(snapshot, recipe, request, runs.length));
      }
      return { runs, recipe, rung, stuckAt, others };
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
  ): Promise<TestRun> {
    const { targets, titles, filtered = this.filtered } = request;
    const files = this.suite.files.filter(
      (file) => !filtered || targets.some((target) => target.file === file),
    );
    const { isTestSide } = this.context.project;
    const timeLimitMs = this.runLimitsMs[filtered ? 'selected' : 'whole'];
    return this.company.run(request, index, () =>
      runRun(snapshot, recipe, { files, targets, titles, filtered, timeLimitMs, isTestSide }),
    );
  }
}

function answerOf({ runs, recipe, rung }: Attempt, hasLastResort: boolean): ProbeResult {
  return { runs, recipe: recipe && treatmentOf(recipe), rung, hasLastResort };
}
