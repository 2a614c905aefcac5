import type { HuntContext } from '../../context/context.js';
import { relevanceTo } from '../../context/relevance.js';
import { holdsAnyOf } from '../../git/history.js';
import type { Probe } from '../../model/result.js';
import type { Prober } from '../../probe/prober.js';
import type { AppliedRecipe, ProbeRequest, ProbeResult } from '../../probe/request.js';
import { Lookahead, type WantedProbe } from '../../probe/schedule/lookahead.js';
import { resultIn, type TestRun } from '../../probe/test-run.js';
import { allDone } from '../../process/all-done.js';
import { type NodeSet, withDescendants } from '../../search/graph.js';
import { type Judgement, judge, type TestResult } from '../../verdict/judge.js';
import { SameTrees } from './same-trees.js';
import type { SearchSpace } from './search-space.js';
import type { TestHistory } from './test-history.js';

/** Probes commits for tests that start from the same commit. One run of a snapshot serves them all. */
export class BisectSession {
  /** The trails that are still being followed. */
  active: readonly TestHistory[];
  private readonly visited = new Set<string>();
  private readonly reconsidered = new Set<string>();
  private readonly trials = new Map<string, TestRun>();
  private readonly fromMainRoot: NodeSet;
  private readonly lookahead: Lookahead<ProbeResult>;
  private sameTrees: SameTrees | undefined;

  constructor(
    readonly context: HuntContext,
    readonly prober: Prober,
    readonly space: SearchSpace,
    readonly tests: readonly TestHistory[],
  ) {
    this.active = tests;
    this.fromMainRoot = withDescendants(space.graph, [0]);
    this.lookahead = new Lookahead(context.workspace.jobs);
    // A fixup may treat each commit in its own way, and a configured command may read any file.
    const mayShare = !context.fixup && context.config.test === undefined;
    this.sameTrees = mayShare
      ? new SameTrees(context.store, relevanceTo(context, prober.suite.files))
      : undefined;
  }

  /** Probes the commits, up to `jobs` at once, and adds the runs to every active trail. */
  async observe(
    commits: readonly string[],
    purpose: Probe['purpose'],
    runs = 1,
    confirms?: readonly string[],
  ): Promise<void> {
    await this.stopLookingAhead();
    await allDone(commits, this.context.workspace.jobs, async (commit) => {
      // A commit that has only borrowed its outcome still owes the run of the search.
      const owed = this.active.some((test) => test.hasRunsAt(commit, 'borrowed')) ? 1 : 0;
      const request = { ...this.requestFor(commit, purpose), runs: runs + owed, confirms };
      await this.record(request, await this.prober.probe(request));
    });
  }

  /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
  async retrace(test: TestHistory): Promise<void> {
    for (const commit of [...(await this.prober.suite.results.searchedCommits())]) {
      const isNew = this.space.graph.nodeOf.has(commit) && test.resultsAt(commit).length === 0;
      if (isNew && (await this.prober.isKept(this.requestFor(commit, 'search'))))
        await this.observe([commit], 'search');
    }
  }

  /** Learns the outcome of the first of `wanted`. Spare jobs start on the others, and then on the `guesses`. */
  async search(wanted: readonly string[], guesses: () => readonly string[]): Promise<void> {
    const [commit = ''] = wanted;
    const lender = await this.lenderFor(commit);
    if (lender) {
      for (const test of this.active) test.record(commit, lastResult(test, lender), 'borrowed');
      return;
    }
    const later = [...new Set([...wanted, ...guesses()])].slice(1, 2 * this.context.workspace.jobs - 1);
    const lenders = await Promise.all(later.map((other) => this.lenderFor(other)));
    const probeFor = (other: string): WantedProbe<ProbeResult> => ({
      key: JSON.stringify([other, this.prober.renames]),
      isCertain: wanted.includes(other),
      start: (speculation) => this.prober.probe({ ...this.requestFor(other, 'search'), speculation }),
    });
    const others = later.filter((_, index) => !lenders[index]).map(probeFor);
    await this.record(
      this.requestFor(commit, 'search'),
      await this.lookahead.take([probeFor(commit), ...others]),
    );
  }

  stopLookingAhead(): Promise<void> {
    return this.lookahead.cancel();
  }

  /**
   * When a run contradicts one that was doubtful or borrowed, all such are forgotten and no more are made.
   * Resolves with whether that was so.
   */
  async dropShortcuts(): Promise<boolean> {
    const isShortcut = (test: TestHistory, commit: string): boolean =>
      test.hasRunsAt(commit, 'doubtful', 'borrowed');
    const disagree = (test: TestHistory, commit: string): boolean =>
      new Set(test.judgementsAt(commit).map(({ outcome }) => outcome)).size > 1;
    const isMisled = (test: TestHistory): boolean =>
      test.commits.some((commit) => isShortcut(test, commit) && disagree(test, commit));
    if (!this.active.some(isMisled)) return false;
    await this.stopLookingAhead();
    this.sameTrees = undefined;
    this.prober.company.forbid();
    await this.prober.suite.results.discard();
    for (const test of this.active)
      for (const commit of test.commits) if (isShortcut(test, commit)) test.forget(commit);
    return true;
  }

  /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
  async trial(test: TestHistory, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement> {
    await this.stopLookingAhead();
    const key = JSON.stringify([request, this.prober.renames]);
    const run =
      this.trials.get(key) ??
      ((await this.prober.probe({ ...request, targets: this.tests })).runs[0] as TestRun);
    this.trials.set(key, run);
    return judge(resultIn(run, test), test.bug);
  }

  recipeAt(commit: string): AppliedRecipe | undefined {
    return this.prober.lastAnswerAt(commit)?.recipe;
  }

  isFirstVisit(place: string): boolean {
    return this.visited.size < this.visited.add(place).size;
  }

  /** Probes a commit anew with its last resorts, once. Resolves with whether there were any left to try. */
  async reconsider(commit: string): Promise<boolean> {
    if (this.reconsidered.has(commit) || !this.prober.lastAnswerAt(commit)?.hasLastResort) return false;
    this.reconsidered.add(commit);
    for (const test of this.active) test.forget(commit);
    await this.observe([commit], 'search');
    return true;
  }

  private isControl(commit: string): boolean {
    return this.active.some(({ start, fix }) => commit === start || commit === fix);
  }

  private requestFor(commit: string, purpose: Probe['purpose']): ProbeRequest {
    const form = this.isControl(commit) ? this.prober.form : undefined;
    return { commit, purpose, targets: this.active, form, lastResorts: this.reconsidered.has(commit) };
  }

  /** A commit with the same relevant files, where every test was seen to pass or to show its bug. */
  private async lenderFor(commit: string): Promise<string | undefined> {
    const isClear = (other: string): boolean =>
      this.space.graph.nodeOf.has(other) &&
      this.active.every(
        (test) =>
          test.passesNeeded === 1 &&
          !test.hasRunsAt(other, 'replay') &&
          /^(?:pass|fail)$/.test(test.judgementAt(other)?.outcome ?? ''),
      );
    return this.sameTrees?.firstLike(commit, this.active[0]?.commits.filter(isClear) ?? []);
  }

  private async record({ commit, purpose }: ProbeRequest, { runs, recipe }: ProbeResult): Promise<void> {
    const lacksProject = !this.isControl(commit) && (await this.lacksProject(commit));
    const excuse = lacksProject ? NO_PROJECT : recipe?.provesOnlyPass ? NOT_AS_IT_WAS : undefined;
    for (const test of this.active) {
      for (const run of runs) {
        const result = resultIn(run, test);
        const isDoubtful = run.ranBesideOthers || run.isCached;
        const kind = purpose === 'replay' ? 'replay' : isDoubtful ? 'doubtful' : 'plain';
        test.record(commit, excuse && result.status !== 'passed' ? excuse : result, kind);
      }
      if (purpose === 'confirm') test.confirmed.add(commit);
    }
  }

  /** An imported history fails every test for want of the project, and an exit code cannot say so. */
  private async lacksProject(commit: string): Promise<boolean> {
    const { graph, landmarks } = this.space;
    const node = graph.nodeOf.get(commit);
    const isImported = node !== undefined && !this.fromMainRoot[node];
    if (!isImported && !this.prober.harness.exitCodeOnly) return false;
    return landmarks.length > 0 ? !(await holdsAnyOf(this.context.store, commit, landmarks)) : isImported;
  }
}

/** One that stands for the commit's outcome, and is no stray. */
function lastResult(test: TestHistory, commit: string): TestResult {
  const outcome = test.judgementAt(commit)?.outcome;
  return test
    .resultsAt(commit)
    .findLast((result) => judge(result, test.bug).outcome === outcome) as TestResult;
}

const NOT_AS_IT_WAS: TestResult = {
  status: 'not-run',
  stage: 'run',
  cause: 'The commit was altered too much for a failure to count.',
};

const NO_PROJECT: TestResult = {
  status: 'not-run',
  stage: 'checkout',
  cause: 'The code under test does not exist in this commit.',
};
