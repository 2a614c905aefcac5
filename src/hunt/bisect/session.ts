import { relevanceTo } from '../../context/relevance.js';
import type { BisectContext } from '../../context/stage-contexts.js';
import { holdsAnyOf } from '../../git/history.js';
import { getOrCompute, groupBy } from '../../model/collections.js';
import type { Overlay } from '../../model/overlay.js';
import type { Purpose } from '../../probe/purposes.js';
import type { AppliedRecipe, ProbeRequest, ProbeResult, RecipeChoice } from '../../probe/request.js';
import { Lookahead, type WantedProbe } from '../../probe/schedule/lookahead.js';
import { judgeIn, resultIn, type TestRun } from '../../probe/test-run.js';
import { allDone } from '../../process/all-done.js';
import { type NodeSet, withDescendants } from '../../search/graph.js';
import { isClear, type Judgement, judge, type TestResult } from '../../verdict/judge.js';
import type { VerifiedSuite } from '../baseline/verified-suite.js';
import type { RegressionTest } from '../select/select-tests.js';
import { type Adjustment, overlayOf } from './adjustment.js';
import { EquivalentCommits } from './equivalent-commits.js';
import { type SearchSpace, sidesOf } from './search-space.js';
import { TestHistory } from './test-history.js';

export interface Experiment extends Judgement {
  run: TestRun;
  recipeIndex: number;
}

const ALTERED_TOO_MUCH: TestResult = {
  status: 'not-run',
  stage: 'run',
  cause: 'The commit was altered too much for a failure to count.',
};
const NO_PROJECT: TestResult = {
  status: 'not-run',
  stage: 'checkout',
  cause: 'The code under test does not exist in this commit.',
};

/** Probes commits for tests that start from the same commit. One run of a snapshot serves them all. */
export class BisectSession {
  readonly tests: readonly TestHistory[];
  /** The tests that have no answer yet. */
  active: readonly TestHistory[];
  private readonly retried = new Set<string>();
  private readonly experiments = new Map<string, Promise<ProbeResult>>();
  private readonly fromMainRoot: NodeSet;
  private readonly lookahead: Lookahead<ProbeResult>;
  private equivalents: EquivalentCommits | undefined;

  constructor(
    readonly context: BisectContext,
    readonly suite: VerifiedSuite,
    readonly space: SearchSpace,
    tests: readonly RegressionTest[],
  ) {
    this.tests = tests.map((test) => new TestHistory(test, suite));
    this.active = this.tests;
    this.fromMainRoot = withDescendants(space.graph, [0]);
    this.lookahead = new Lookahead(suite.probers.jobs);
    // A fixup may treat each commit in its own way, and a configured command may read any file.
    if (!context.fixup && context.config.test === undefined)
      this.equivalents = new EquivalentCommits(
        context.store,
        relevanceTo(context, suite.probers.suite.files),
      );
  }

  /** Yields each test in turn. Probes made meanwhile run that test, and the later ones that are adjusted alike. */
  *eachTest(): Generator<TestHistory> {
    for (const [index, test] of this.tests.entries()) {
      this.active = this.tests
        .slice(index)
        .filter(({ adjustments }) => isSameList(adjustments, test.adjustments));
      yield test;
    }
    this.active = this.tests;
  }

  /** Probes the commits, up to `jobs` at once, and adds the runs to every active test. */
  async observe(
    commits: readonly string[],
    purpose: Purpose,
    runs = 1,
    confirms?: readonly string[],
  ): Promise<void> {
    await this.stopLookingAhead();
    await allDone(commits, this.suite.probers.jobs, async (commit) => {
      for (const tests of groupBy(this.active, (test) => this.firstAdjustedLike(test, commit)).values()) {
        // A commit whose outcome was only inferred has not had the search's own run yet.
        const owed = tests.some((test) => test.hasRunsAt(commit, 'inferred')) ? 1 : 0;
        const request = { ...(await this.requestFor(commit, purpose, tests)), runs: runs + owed, confirms };
        await this.record(commit, purpose, await this.suite.probe(request), tests);
      }
    });
  }

  /** Gives the test other adjustments, and forgets the runs that they outdate. The `isShared` ones suit any test. */
  async adjust(test: TestHistory, adjustments: readonly Adjustment[], isShared = false): Promise<void> {
    await this.stopLookingAhead();
    if (!isShared) this.active = [test];
    const changed = [...test.adjustments, ...adjustments].filter(
      (one) => test.adjustments.includes(one) !== adjustments.includes(one),
    );
    const isOutdated = (commit: string): boolean =>
      !this.isControl(commit) && changed.some(({ appliesTo }) => appliesTo(commit));
    for (const one of this.active) {
      one.adjustments = adjustments;
      for (const commit of one.commits.filter(isOutdated)) one.forget(commit);
    }
    for (const commit of [...this.retried].filter(isOutdated)) this.retried.delete(commit);
  }

  /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
  async loadCachedRuns(test: TestHistory): Promise<void> {
    for (const commit of [...(await this.suite.probers.cache.searchedCommits())]) {
      const isNew = this.space.graph.nodeOf.has(commit) && test.resultsAt(commit).length === 0;
      if (isNew && (await this.suite.isCached(await this.requestFor(commit, 'search'))))
        await this.observe([commit], 'search');
    }
  }

  /** Learns the outcome of the first of `wanted`. Spare jobs start on the others, and then on the `guesses`. */
  async search(wanted: readonly string[], guesses: () => readonly string[]): Promise<void> {
    const [commit = ''] = wanted;
    const equivalent = await this.equivalentOf(commit);
    if (equivalent) {
      for (const test of this.active) test.record(commit, typicalResult(test, equivalent), 'inferred');
      return;
    }
    const later = [...new Set([...wanted, ...guesses()])].slice(1, 2 * this.suite.probers.jobs - 1);
    const equivalents = await Promise.all(later.map((other) => this.equivalentOf(other)));
    const probeOf = (other: string): WantedProbe<ProbeResult> => ({
      key: other,
      isCertain: wanted.includes(other),
      start: async (speculation) =>
        this.suite.probe({ ...(await this.requestFor(other, 'search')), speculation }),
    });
    const others = later.filter((_, index) => !equivalents[index]).map(probeOf);
    await this.record(commit, 'search', await this.lookahead.take([probeOf(commit), ...others]));
  }

  /**
   * One test's answer ends the fallbacks for all. Where that left `test` without one, the search goes on with only
   * the tests that were left so too, and runs those commits again.
   */
  async separateUnadapted(test: TestHistory): Promise<void> {
    const [commit] = test.unadapted;
    if (commit === undefined) return;
    await this.stopLookingAhead();
    this.active = this.active.filter(({ unadapted }) => unadapted.has(commit));
    const commits = [...test.unadapted];
    for (const other of this.active)
      for (const one of commits) if (other.unadapted.has(one)) other.forget(one);
    await this.observe(commits, 'search');
  }

  stopLookingAhead(): Promise<void> {
    return this.lookahead.cancel();
  }

  /**
   * When a run contradicts one that was doubtful or inferred, all such are forgotten and no more are made.
   * Resolves with whether that happened.
   */
  async dropShortcuts(): Promise<boolean> {
    const shortcutsOf = (test: TestHistory): string[] =>
      test.commits.filter((commit) => test.hasRunsAt(commit, 'doubtful', 'inferred'));
    const isMisled = (test: TestHistory): boolean =>
      shortcutsOf(test).some(
        (commit) => new Set(test.judgementsAt(commit).map(({ outcome }) => outcome)).size > 1,
      );
    if (!this.active.some(isMisled)) return false;
    await this.stopLookingAhead();
    this.equivalents = undefined;
    this.suite.probers.isolation.forbidOverlap();
    this.suite.probers.isolation.forbidIncrementalBuilds();
    await this.suite.probers.cache.discard();
    for (const test of this.active) for (const commit of shortcutsOf(test)) test.forget(commit);
    return true;
  }

  /**
   * Runs a commit in an altered state. That says nothing about the commit itself, so no test records it.
   * Without an overlay, it has the test's adjustments.
   */
  async experiment(test: TestHistory, request: Omit<ProbeRequest, 'targets'>): Promise<Experiment> {
    await this.stopLookingAhead();
    const { commit, purpose } = request;
    const overlay = request.overlay ?? (await this.overlayAt(test, commit));
    const variant = request.variant ?? (this.isControl(commit) ? this.suite.variant : undefined);
    // One run serves the other tests too, but a trace must be of this test alone.
    const isShared = purpose !== 'trace' && Object.keys(overlay.tests).length === 0 && this.active.length > 1;
    const whole = { ...request, overlay, variant, targets: isShared ? this.active : [test] };
    const keyFor = (one: TestHistory): string => JSON.stringify([request, overlay, one.file, one.name]);
    const probing = getOrCompute(this.experiments, keyFor(test), () => this.suite.probe(whole));
    const { runs, recipeIndex } = await probing;
    for (const other of whole.targets)
      if (isClear(judgeIn(runs[0], other))) this.experiments.set(keyFor(other), probing);
    return { ...judgeIn(runs[0], test), run: runs[0], recipeIndex };
  }

  async overlayAt(test: TestHistory, commit: string): Promise<Overlay> {
    return (await overlayOf(test.adjustmentsAt(commit), commit)).overlay;
  }

  recipeAt(commit: string): AppliedRecipe | undefined {
    return this.suite.probers.lastChoiceAt(commit)?.recipe;
  }

  /** Probes a commit anew with its last resorts, once. Resolves with whether there were any left to try. */
  async tryLastResorts(commit: string): Promise<boolean> {
    if (this.retried.has(commit) || !this.suite.probers.lastChoiceAt(commit)?.hasLastResort) return false;
    this.retried.add(commit);
    for (const test of this.active) test.forget(commit);
    await this.observe([commit], 'search');
    return true;
  }

  private isControl(commit: string): boolean {
    return this.active.some(({ start, fix }) => commit === start || commit === fix);
  }

  private firstAdjustedLike(test: TestHistory, commit: string): TestHistory | undefined {
    return this.active.find((other) => isSameList(other.adjustmentsAt(commit), test.adjustmentsAt(commit)));
  }

  private async requestFor(commit: string, purpose: Purpose, targets = this.active): Promise<ProbeRequest> {
    const variant = this.isControl(commit) ? this.suite.variant : undefined;
    const overlay = await this.overlayAt(targets[0] as TestHistory, commit);
    const likely = purpose === 'search' ? this.choiceAfter(commit) : undefined;
    return { commit, purpose, targets, variant, lastResorts: this.retried.has(commit), overlay, likely };
  }

  /** How the oldest later commit that gave an answer was run. */
  private choiceAfter(commit: string): RecipeChoice | undefined {
    const { graph } = this.space;
    const [test] = this.active;
    const { isSince } = sidesOf(this.space, commit);
    const [nearest] = (test?.commits ?? [])
      .filter((other) => isSince(other) && test?.isClearAt(other))
      .sort((a, b) => (graph.nodeOf.get(a) ?? 0) - (graph.nodeOf.get(b) ?? 0));
    return nearest === undefined ? undefined : this.suite.probers.lastChoiceAt(nearest);
  }

  /** A commit with the same relevant files, where every test was seen to pass or to show its bug. */
  private async equivalentOf(commit: string): Promise<string | undefined> {
    const isKnown = (other: string): boolean =>
      this.space.graph.nodeOf.has(other) &&
      this.active.every(
        (test) => test.passesNeeded === 1 && !test.hasRunsAt(other, 'replay') && test.isClearAt(other),
      );
    return this.equivalents?.firstLike(commit, this.active[0]?.commits.filter(isKnown) ?? []);
  }

  private async record(
    commit: string,
    purpose: Purpose,
    { runs, recipe }: ProbeResult,
    tests = this.active,
  ): Promise<void> {
    const lacksProject = !this.isControl(commit) && (await this.lacksProject(commit));
    const endedEarly =
      purpose === 'search' && !lacksProject && tests.some((test) => isClear(judgeIn(runs[0], test)));
    const inPlaceOfFailure = lacksProject
      ? NO_PROJECT
      : recipe?.provesOnlyPass
        ? ALTERED_TOO_MUCH
        : undefined;
    for (const test of tests) {
      for (const run of runs) {
        const result = resultIn(run, test);
        const isDoubtful =
          run.tookShortcut || run.isCached || this.suite.probers.isolation.mayBeStale(purpose);
        const kind = purpose === 'replay' ? 'replay' : isDoubtful ? 'doubtful' : 'plain';
        test.record(commit, result.status === 'passed' ? result : (inPlaceOfFailure ?? result), kind);
      }
      if (purpose === 'confirm') test.confirmed.add(commit);
      if (endedEarly && !isClear(judgeIn(runs[0], test))) test.unadapted.add(commit);
    }
  }

  /** In a history that was merged in from elsewhere, every test fails because the project is not there. */
  private async lacksProject(commit: string): Promise<boolean> {
    const { graph, keyFiles } = this.space;
    const node = graph.nodeOf.get(commit);
    const isImported = node !== undefined && !this.fromMainRoot[node];
    if (!isImported && !this.suite.probers.harness.exitCodeOnly) return false;
    return keyFiles.length > 0 ? !(await holdsAnyOf(this.context.store, commit, keyFiles)) : isImported;
  }
}

function isSameList(a: readonly Adjustment[], b: readonly Adjustment[]): boolean {
  return a.length === b.length && a.every((one, index) => one === b[index]);
}

/** The last result that agrees with the commit's outcome, so never a stray one. */
function typicalResult(test: TestHistory, commit: string): TestResult {
  const outcome = test.outcomeAt(commit);
  return test
    .resultsAt(commit)
    .findLast((result) => judge(result, test.bug).outcome === outcome) as TestResult;
}
