import { relevanceTo } from '../../context/relevance.js';
import type { BisectContext } from '../../context/stage-contexts.js';
import { holdsAnyOf } from '../../git/history.js';
import type { Purpose } from '../../probe/purposes.js';
import type { AppliedRecipe, ProbeRequest, ProbeResult } from '../../probe/request.js';
import { Lookahead, type WantedProbe } from '../../probe/schedule/lookahead.js';
import { judgeIn, resultIn, type TestRun } from '../../probe/test-run.js';
import { allDone } from '../../process/all-done.js';
import { type NodeSet, withDescendants } from '../../search/graph.js';
import { isClear, type Judgement, judge, type TestResult } from '../../verdict/judge.js';
import type { Rename } from '../../verdict/origins.js';
import type { VerifiedSuite } from '../baseline/verified-suite.js';
import type { RegressionTest } from '../select/select-tests.js';
import { EquivalentCommits } from './equivalent-commits.js';
import type { SearchSpace } from './search-space.js';
import { TestHistory } from './test-history.js';

/** A rename made by `commit`, which is undone in the tests for the commits before it. */
export interface PastRename extends Rename {
  commit: string;
  appliesTo(commit: string): boolean;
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
  /** The skip boundaries that were searched for renames. */
  readonly inspected = new Set<string>();
  private readonly retried = new Set<string>();
  private readonly experiments = new Map<string, TestRun>();
  private readonly fromMainRoot: NodeSet;
  private readonly lookahead: Lookahead<ProbeResult>;
  private equivalents: EquivalentCommits | undefined;

  /** `renames` are newest first, and shared by the sessions of one suite. */
  constructor(
    readonly context: BisectContext,
    readonly suite: VerifiedSuite,
    readonly space: SearchSpace,
    tests: readonly RegressionTest[],
    readonly renames: PastRename[],
  ) {
    this.tests = tests.map((test) => new TestHistory(test, suite));
    this.active = this.tests;
    this.fromMainRoot = withDescendants(space.graph, [0]);
    this.lookahead = new Lookahead(context.workspace.jobs);
    // A fixup may treat each commit in its own way, and a configured command may read any file.
    if (!context.fixup && context.config.test === undefined)
      this.equivalents = new EquivalentCommits(
        context.store,
        relevanceTo(context, suite.probers.suite.files),
      );
  }

  /** Yields each test in turn. Probes made meanwhile run that test and the later ones. */
  *eachTest(): Generator<TestHistory> {
    for (const [index, test] of this.tests.entries()) {
      this.active = this.tests.slice(index);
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
    await allDone(commits, this.context.workspace.jobs, async (commit) => {
      // A commit whose outcome was only inferred has not had the search's own run yet.
      const owed = this.active.some((test) => test.hasRunsAt(commit, 'inferred')) ? 1 : 0;
      const request = { ...this.requestFor(commit, purpose), runs: runs + owed, confirms };
      await this.record(commit, purpose, await this.suite.probe(request));
    });
  }

  /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
  async loadCachedRuns(test: TestHistory): Promise<void> {
    for (const commit of [...(await this.suite.probers.cache.searchedCommits())]) {
      const isNew = this.space.graph.nodeOf.has(commit) && test.resultsAt(commit).length === 0;
      if (isNew && (await this.suite.isCached(this.requestFor(commit, 'search'))))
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
    const later = [...new Set([...wanted, ...guesses()])].slice(1, 2 * this.context.workspace.jobs - 1);
    const equivalents = await Promise.all(later.map((other) => this.equivalentOf(other)));
    const probeOf = (other: string): WantedProbe<ProbeResult> => ({
      key: JSON.stringify([other, this.renames]),
      isCertain: wanted.includes(other),
      start: (speculation) => this.suite.probe({ ...this.requestFor(other, 'search'), speculation }),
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
    await this.suite.probers.cache.discard();
    for (const test of this.active) for (const commit of shortcutsOf(test)) test.forget(commit);
    return true;
  }

  /** Runs a commit in an altered state. That says nothing about the commit itself, so no test records it. */
  async experiment(test: TestHistory, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement> {
    await this.stopLookingAhead();
    // The commit is run for the same tests as the search's, unless that left some out.
    const isWhole =
      this.active.length === this.tests.length - this.tests.indexOf(this.active[0] as TestHistory);
    const targets = isWhole ? this.tests : this.active;
    const key = JSON.stringify([request, this.renames, targets.map(({ file, name }) => [file, name])]);
    const whole = { ...request, targets, renames: this.renamesAt(request.commit) };
    const run = this.experiments.get(key) ?? (await this.suite.probe(whole)).runs[0];
    this.experiments.set(key, run);
    return judgeIn(run, test);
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

  private renamesAt(commit: string): PastRename[] {
    return this.renames.filter(({ appliesTo }) => appliesTo(commit));
  }

  private requestFor(commit: string, purpose: Purpose): ProbeRequest {
    const variant = this.isControl(commit) ? this.suite.variant : undefined;
    const lastResorts = this.retried.has(commit);
    return { commit, purpose, targets: this.active, variant, lastResorts, renames: this.renamesAt(commit) };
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

  private async record(commit: string, purpose: Purpose, { runs, recipe }: ProbeResult): Promise<void> {
    const lacksProject = !this.isControl(commit) && (await this.lacksProject(commit));
    const endedEarly =
      purpose === 'search' && !lacksProject && this.active.some((test) => isClear(judgeIn(runs[0], test)));
    const inPlaceOfFailure = lacksProject
      ? NO_PROJECT
      : recipe?.provesOnlyPass
        ? ALTERED_TOO_MUCH
        : undefined;
    for (const test of this.active) {
      for (const run of runs) {
        const result = resultIn(run, test);
        const kind =
          purpose === 'replay' ? 'replay' : run.ranBesideOthers || run.isCached ? 'doubtful' : 'plain';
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

/** The last result that agrees with the commit's outcome, so never a stray one. */
function typicalResult(test: TestHistory, commit: string): TestResult {
  const outcome = test.outcomeAt(commit);
  return test
    .resultsAt(commit)
    .findLast((result) => judge(result, test.bug).outcome === outcome) as TestResult;
}
