import { holdsAnyOf } from '../git/history.js';
import type { Probe } from '../model/result.js';
import { allDone } from '../process/all-done.js';
import { lineage, type NodeSet } from '../search/graph.js';
import { type Judgement, judge, type Sighting } from '../verdict/judge.js';
import type { Case } from './case.js';
import { Lookahead, type Wish } from './lookahead.js';
import type { ProbeAnswer, ProbeRequest, Treatment } from './probe-request.js';
import type { Prober } from './prober.js';
import { relevanceTo } from './relevance.js';
import { type Round, sightingIn } from './round.js';
import { SameTrees } from './same-trees.js';
import type { Terrain } from './terrain.js';
import type { Trail } from './trail.js';

/** Probes commits for tests that start from the same commit. One run of a snapshot serves them all. */
export class Pursuit {
  /** The trails that are still being followed. */
  active: readonly Trail[];
  private readonly visited = new Set<string>();
  private readonly reconsidered = new Set<string>();
  private readonly trials = new Map<string, Round>();
  private readonly fromMainRoot: NodeSet;
  private readonly lookahead: Lookahead<ProbeAnswer>;
  private sameTrees: SameTrees | undefined;

  constructor(
    readonly theCase: Case,
    readonly prober: Prober,
    readonly terrain: Terrain,
    readonly trails: readonly Trail[],
  ) {
    this.active = trails;
    this.fromMainRoot = lineage(terrain.graph, [0]);
    this.lookahead = new Lookahead(theCase.site.jobs);
    // A fixup may treat each commit in its own way, and a configured command may read any file.
    const mayShare = !theCase.fixup && theCase.config.test === undefined;
    this.sameTrees = mayShare
      ? new SameTrees(theCase.store, relevanceTo(theCase, prober.suite.files))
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
    await allDone(commits, this.theCase.site.jobs, async (commit) => {
      // A commit that has only borrowed its outcome still owes the run of the search.
      const owed = this.active.some((trail) => trail.hasRunsAt(commit, 'borrowed')) ? 1 : 0;
      const request = { ...this.requestFor(commit, purpose), runs: runs + owed, confirms };
      await this.record(request, await this.prober.probe(request));
    });
  }

  /** Takes in what earlier searches saw. An edited fix has other weights, which would lead past those commits. */
  async retrace(trail: Trail): Promise<void> {
    for (const commit of [...(await this.prober.suite.results.searchedCommits())]) {
      const isNew = this.terrain.graph.nodeOf.has(commit) && trail.sightingsAt(commit).length === 0;
      if (isNew && (await this.prober.isKept(this.requestFor(commit, 'search'))))
        await this.observe([commit], 'search');
    }
  }

  /** Learns the outcome of the first of `wanted`. Spare jobs start on the others, and then on the `guesses`. */
  async search(wanted: readonly string[], guesses: () => readonly string[]): Promise<void> {
    const [commit = ''] = wanted;
    const lender = await this.lenderFor(commit);
    if (lender) {
      for (const trail of this.active) trail.record(commit, lastSighting(trail, lender), 'borrowed');
      return;
    }
    const later = [...new Set([...wanted, ...guesses()])].slice(1, 2 * this.theCase.site.jobs - 1);
    const lenders = await Promise.all(later.map((other) => this.lenderFor(other)));
    const wishFor = (other: string): Wish<ProbeAnswer> => ({
      key: JSON.stringify([other, this.prober.renames]),
      isCertain: wanted.includes(other),
      start: (advance) => this.prober.probe({ ...this.requestFor(other, 'search'), advance }),
    });
    const others = later.filter((_, index) => !lenders[index]).map(wishFor);
    await this.record(
      this.requestFor(commit, 'search'),
      await this.lookahead.take([wishFor(commit), ...others]),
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
    const isShortcut = (trail: Trail, commit: string): boolean =>
      trail.hasRunsAt(commit, 'doubtful', 'borrowed');
    const disagree = (trail: Trail, commit: string): boolean =>
      new Set(trail.judgementsAt(commit).map(({ outcome }) => outcome)).size > 1;
    const isMisled = (trail: Trail): boolean =>
      trail.commits.some((commit) => isShortcut(trail, commit) && disagree(trail, commit));
    if (!this.active.some(isMisled)) return false;
    await this.stopLookingAhead();
    this.sameTrees = undefined;
    this.prober.company.forbid();
    await this.prober.suite.results.discard();
    for (const trail of this.active)
      for (const commit of trail.commits) if (isShortcut(trail, commit)) trail.forget(commit);
    return true;
  }

  /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
  async trial(trail: Trail, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement> {
    await this.stopLookingAhead();
    const key = JSON.stringify([request, this.prober.renames]);
    const round =
      this.trials.get(key) ??
      ((await this.prober.probe({ ...request, targets: this.trails })).rounds[0] as Round);
    this.trials.set(key, round);
    return judge(sightingIn(round, trail), trail.bug);
  }

  treatmentAt(commit: string): Treatment | undefined {
    return this.prober.lastAnswerAt(commit)?.treatment;
  }

  isFirstVisit(place: string): boolean {
    return this.visited.size < this.visited.add(place).size;
  }

  /** Probes a commit anew with its last resorts, once. Resolves with whether there were any left to try. */
  async reconsider(commit: string): Promise<boolean> {
    if (this.reconsidered.has(commit) || !this.prober.lastAnswerAt(commit)?.hasLastResort) return false;
    this.reconsidered.add(commit);
    for (const trail of this.active) trail.forget(commit);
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
      this.terrain.graph.nodeOf.has(other) &&
      this.active.every(
        (trail) =>
          trail.passesNeeded === 1 &&
          !trail.hasRunsAt(other, 'replay') &&
          /^(?:pass|fail)$/.test(trail.judgementAt(other)?.outcome ?? ''),
      );
    return this.sameTrees?.firstLike(commit, this.active[0]?.commits.filter(isClear) ?? []);
  }

  private async record({ commit, purpose }: ProbeRequest, { rounds, treatment }: ProbeAnswer): Promise<void> {
    const lacksProject = !this.isControl(commit) && (await this.lacksProject(commit));
    const excuse = lacksProject ? NO_PROJECT : treatment?.provesOnlyPass ? NOT_AS_IT_WAS : undefined;
    for (const trail of this.active) {
      for (const round of rounds) {
        const sighting = sightingIn(round, trail);
        const isDoubtful = round.hadCompany || round.isCached;
        const kind = purpose === 'replay' ? 'replay' : isDoubtful ? 'doubtful' : 'plain';
        trail.record(commit, excuse && sighting.status !== 'passed' ? excuse : sighting, kind);
      }
      if (purpose === 'confirm') trail.confirmed.add(commit);
    }
  }

  /** An imported history fails every test for want of the project, and an exit code cannot say so. */
  private async lacksProject(commit: string): Promise<boolean> {
    const { graph, landmarks } = this.terrain;
    const node = graph.nodeOf.get(commit);
    const isImported = node !== undefined && !this.fromMainRoot[node];
    if (!isImported && !this.prober.harness.exitCodeOnly) return false;
    return landmarks.length > 0 ? !(await holdsAnyOf(this.theCase.store, commit, landmarks)) : isImported;
  }
}

/** One that stands for the commit's outcome, and is no stray. */
function lastSighting(trail: Trail, commit: string): Sighting {
  const outcome = trail.judgementAt(commit)?.outcome;
  return trail
    .sightingsAt(commit)
    .findLast((sighting) => judge(sighting, trail.bug).outcome === outcome) as Sighting;
}

const NOT_AS_IT_WAS: Sighting = {
  status: 'not-run',
  stage: 'run',
  cause: 'The commit was altered too much for a failure to count.',
};

const NO_PROJECT: Sighting = {
  status: 'not-run',
  stage: 'checkout',
  cause: 'The code under test does not exist in this commit.',
};
