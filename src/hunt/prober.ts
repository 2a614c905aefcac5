import pLimit, { type LimitFunction } from 'p-limit';
import type { Harness, Recipe, Setback } from '../ecosystems/ecosystem.js';
import { type Probe, stageSchema } from '../model/result.js';
import { SnapshotFolder } from '../snapshots/snapshot.js';
import { judge, signatureIn } from '../verdict/judge.js';
import type { Rename } from '../verdict/origins.js';
import { type Case, infoOf } from './case.js';
import { type ProbeRecord, probeOf } from './probe-log.js';
import { type Round, reportedTests, runRound, sightingIn, type Target } from './round.js';
import { type SnapshotRequest, transplantInto } from './transplant-into.js';

export interface ProbeRequest {
  commit: string;
  purpose: Probe['purpose'];
  /** Empty to learn which tests there are. */
  targets: readonly Target[];
  /** Overrides the prober's own setting. */
  filtered?: boolean;
  /** How often to run in the one snapshot, unless `until` says enough. */
  runs?: number;
  until?: (rounds: readonly Round[]) => boolean;
  /** Tries this form alone. */
  form?: string | undefined;
  /** Also tries the recipes that can only prove a pass, and those that have been futile elsewhere. */
  lastResorts?: boolean;
  patched?: boolean;
  asOf?: string;
  mutant?: SnapshotRequest['mutant'];
}

/** A rename made by `commit`, which is undone in the tests for the commits before it. */
export interface PastRename extends Rename {
  commit: string;
  appliesTo(commit: string): boolean;
}

export interface ProbeAnswer {
  rounds: Round[];
  /** The recipe that the rounds come from. */
  recipe: Recipe | undefined;
  /** Its place among the snapshot's recipes. */
  rung: number;
  hasLastResort: boolean;
}

interface Attempt extends Omit<ProbeAnswer, 'hasLastResort'> {
  /** Set when another recipe might do better. */
  stuckAt: Setback | undefined;
  others: Recipe[];
}

const SETBACKS: readonly Setback[] = [...stageSchema.options, 'fail-differently'];
const TRIALS: readonly Probe['purpose'][] = ['patch', 'drift', 'branch', 'mutant'];
const MOST_FUTILE_TRIES = 2;

/** Runs one suite's tests in any commit, trying one recipe after another until they run. */
export class Prober {
  /** The form that ran the tests at the fix. */
  form: string | undefined;
  filtered = true;
  runLimitMs: number;
  /** Newest first. */
  readonly renames: PastRename[] = [];
  private readonly answers = new Map<string, Omit<ProbeAnswer, 'rounds'>>();
  /** For a form and a symptom, how often the form has changed nothing, if it never has. */
  private readonly futileTries = new Map<string, number>();
  /** Asked before a result from another form is believed. */
  trustsForm: (form: string) => Promise<boolean> = async () => true;
  // Snapshots are prepared side by side, but tests that share a port or a file must not run so.
  private readonly oneAtATime: LimitFunction = pLimit(1);

  constructor(
    private readonly theCase: Case,
    readonly harness: Harness,
    readonly suite: { files: readonly string[] } & Pick<SnapshotRequest, 'carried' | 'addedData'>,
    private readonly records: ProbeRecord[],
  ) {
    this.runLimitMs = theCase.site.stageLimitMs;
  }

  async probe(request: ProbeRequest): Promise<ProbeAnswer> {
    const { commit, purpose, targets } = request;
    const { emit, change, site } = this.theCase;
    site.signal.throwIfAborted();
    const subject = infoOf(this.theCase, commit)?.subject ?? '';
    emit({ type: 'probe-started', commit: commit === change.fix ? change.head : commit, subject, purpose });
    const { rounds, ...answer } = await this.climb(request);
    for (const round of rounds) {
      const record = { commit, purpose, round, targets };
      this.records.push(record);
      emit({ type: 'probe-finished', probe: probeOf(record, change), subject });
    }
    const isTrial = TRIALS.includes(purpose) || (request.form ?? this.form) !== this.form;
    if (!isTrial) this.answers.set(commit, answer);
    return { rounds, ...answer };
  }

  /** How a commit was last run as itself. */
  lastAnswerAt(commit: string): Omit<ProbeAnswer, 'rounds'> | undefined {
    return this.answers.get(commit);
  }

  private async climb(request: ProbeRequest): Promise<ProbeAnswer> {
    if (request.mutant) {
      // A mutant is built just as the fix is. If it does not build that way, it is to blame.
      const { rounds, recipe, rung } = await this.attempt(
        request,
        this.answers.get(request.commit)?.rung ?? 0,
      );
      return { rounds, recipe, rung, hasLastResort: false };
    }
    const first = await this.attempt(request, 0);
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
      tried.add(recipe.identity);
      const symptoms = symptomsIn(reported, request.targets);
      const remedy = `${recipe.form} ${symptoms}`;
      const futileTries = this.futileTries.get(remedy) ?? 0;
      if (futileTries >= MOST_FUTILE_TRIES && request.purpose === 'search' && !request.lastResorts) {
        hasSkipped = true;
        continue;
      }
      const next = await this.attempt(request, index + 1);
      const isFutile = symptomsIn(next, request.targets) === symptoms;
      this.futileTries.set(remedy, isFutile ? futileTries + 1 : Number.NEGATIVE_INFINITY);
      if (!improvesOn(reported, next, request.targets)) continue;
      const needsNoControl = !hasRun(next) || recipe.form === (request.form ?? this.form);
      if (needsNoControl || (await this.trustsForm(recipe.form))) reported = next;
    }
    const { rounds, recipe, rung, others } = reported;
    return {
      rounds,
      recipe,
      rung,
      hasLastResort: hasSkipped || others.some(({ provesOnlyPass }) => provesOnlyPass),
    };
  }

  private async attempt(request: ProbeRequest, rung: number): Promise<Attempt> {
    const { theCase, harness } = this;
    const snapshot = new SnapshotFolder(theCase.site, harness.toolbox);
    try {
      const firstForm = request.form ?? this.form;
      const recipes = await transplantInto(snapshot, theCase, harness, {
        ...request,
        carried: this.suite.carried,
        addedData: this.suite.addedData,
        renames: this.renames.filter(({ appliesTo }) => appliesTo(request.commit)),
        needsNeighbours: !this.filtered,
        firstForm,
      });
      const recipe = recipes[rung];
      const sharing = request.purpose === 'confirm' ? 'fresh' : 'shared';
      if (recipe) await snapshot.prepare(recipe, theCase.change.fix, sharing);
      const others = recipes.slice(1);
      const { stop, stages } = snapshot;
      if (stop || !recipe)
        return { rounds: [{ files: new Map(), stop, stages }], recipe, rung, stuckAt: stop?.stage, others };

      const round = await this.run(snapshot, recipe, request);
      const rounds = [{ ...round, stages: [...stages, ...round.stages] }];
      const stuckAt = setbackIn(round, request.targets);
      while (hasRun({ stuckAt }) && rounds.length < (request.runs ?? 1) && !request.until?.(rounds)) {
        rounds.push(await this.run(snapshot, recipe, request));
      }
      return { rounds, recipe, rung, stuckAt, others };
    } finally {
      await snapshot.remove();
    }
  }

  private run(
    snapshot: SnapshotFolder,
    recipe: Recipe,
    { targets, filtered = this.filtered }: ProbeRequest,
  ): Promise<Round> {
    const files = this.suite.files.filter(
      (file) => !filtered || targets.some((target) => target.file === file),
    );
    const { isTestSide } = this.theCase.project;
    return this.oneAtATime(() =>
      runRound(snapshot, recipe, { files, targets, filtered, timeLimitMs: this.runLimitMs, isTestSide }),
    );
  }
}

/** Undefined when the round tells something about a test, or when another recipe would only hang again. */
function setbackIn(round: Round, targets: readonly Target[]): Setback | undefined {
  const watched = targets.length > 0 ? targets : reportedTests(round);
  const judgements = watched.map((target) => judge(sightingIn(round, target), target.bug));
  const endings = [
    ...watched.map((target) => sightingIn(round, target)),
    ...[...round.files.values()].map((file) => file.unreported),
  ];
  const timedOut = endings.some((sighting) => signatureIn(sighting)?.kind === 'timeout');
  if (timedOut || judgements.some(({ outcome }) => outcome === 'pass' || outcome === 'fail'))
    return undefined;
  if (judgements.some(({ outcome }) => outcome === 'fail-differently')) return 'fail-differently';
  return judgements[0]?.stage ?? 'test-build';
}

function symptomsIn({ rounds: [round] }: Attempt, targets: readonly Target[]): string {
  return targets.map((target) => round && judge(sightingIn(round, target), target.bug).symptom).join('\n');
}

function hasRun({ stuckAt }: Pick<Attempt, 'stuckAt'>): boolean {
  return stuckAt === undefined || stuckAt === 'fail-differently';
}

function improvesOn(earlier: Attempt, next: Attempt, targets: readonly Target[]): boolean {
  if (next.recipe?.provesOnlyPass) {
    return next.rounds.some((round) =>
      targets.some((target) => sightingIn(round, target).status === 'passed'),
    );
  }
  const progress = ({ stuckAt }: Attempt): number => (stuckAt ? SETBACKS.indexOf(stuckAt) : SETBACKS.length);
  return progress(next) > progress(earlier);
}
