import pLimit from 'p-limit';
import type { Recipe } from '../ecosystems/ecosystem.js';
import { holdsAnyOf } from '../git/history.js';
import type { Probe } from '../model/result.js';
import { lineage, type NodeSet } from '../search/graph.js';
import { type Judgement, judge, type Sighting } from '../verdict/judge.js';
import type { Case } from './case.js';
import type { ProbeRequest, Prober } from './prober.js';
import { type Round, sightingIn } from './round.js';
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

  constructor(
    readonly theCase: Case,
    readonly prober: Prober,
    readonly terrain: Terrain,
    readonly trails: readonly Trail[],
  ) {
    this.active = trails;
    this.fromMainRoot = lineage(terrain.graph, [0]);
  }

  /** Probes the commits, up to `jobs` at once, and adds the runs to every active trail. */
  async observe(commits: readonly string[], purpose: Probe['purpose'], runs = 1): Promise<void> {
    const limit = pLimit(this.theCase.jobs);
    const done = await Promise.allSettled(
      commits.map((commit) => limit(() => this.observeOne(commit, purpose, runs))),
    );
    const failed = done.find((result) => result.status === 'rejected');
    if (failed) throw failed.reason;
  }

  /** Runs a commit in an altered state. That says nothing about the commit itself, so no trail records it. */
  async trial(trail: Trail, request: Omit<ProbeRequest, 'targets'>): Promise<Judgement> {
    const key = JSON.stringify([request, this.prober.renames]);
    const round =
      this.trials.get(key) ??
      ((await this.prober.probe({ ...request, targets: this.trails })).rounds[0] as Round);
    this.trials.set(key, round);
    return judge(sightingIn(round, trail), trail.bug);
  }

  recipeAt(commit: string): Recipe | undefined {
    return this.prober.lastAnswerAt(commit)?.recipe;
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

  private async observeOne(commit: string, purpose: Probe['purpose'], runs: number): Promise<void> {
    const targets = this.active;
    const isControl = targets.some(({ start, fix }) => commit === start || commit === fix);
    const form = isControl ? this.prober.form : undefined;
    const lastResorts = this.reconsidered.has(commit);
    const { rounds, recipe } = await this.prober.probe({ commit, purpose, targets, runs, form, lastResorts });
    const lacksProject = !isControl && (await this.lacksProject(commit));
    for (const trail of targets) {
      for (const sighting of rounds.map((round) => sightingIn(round, trail))) {
        const excuse = lacksProject ? NO_PROJECT : recipe?.provesOnlyPass ? NOT_AS_IT_WAS : undefined;
        trail.record(
          commit,
          excuse && sighting.status !== 'passed' ? excuse : sighting,
          purpose === 'replay',
        );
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
