import { isClear } from '../verdict/judge.js';
import { PURPOSES, type Purpose } from './purposes.js';
import { ReadWriteLock } from './read-write-lock.js';
import type { ProbeRequest } from './request.js';
import { hangs, judgeIn, symptomsIn, type Target, type TestRun } from './test-run.js';

const DISTURBED = 'A run gave another result alone than beside others, so the tests then ran one at a time.';

/**
 * Decides which test runs may overlap. Tests that share a port or a file disturb each other, so runs overlap
 * only where that would be noticed, and never again once it has been. The same holds for incremental builds.
 */
export class IsolationPolicy {
  private readonly lock = new ReadWriteLock();
  private readonly symptomsSeenAlone = new Set<string>();
  private allowsOverlap = true;
  private allowsSharing = true;

  constructor(
    private readonly notes: string[],
    private readonly buildsIncrementally = false,
  ) {}

  snapshotFor(purpose: Purpose): 'shared' | 'fresh' {
    return this.allowsSharing ? PURPOSES[purpose].snapshot : 'fresh';
  }

  mayBeStale(purpose: Purpose): boolean {
    return this.buildsIncrementally && this.snapshotFor(purpose) === 'shared';
  }

  /** A slow pass may then be taken for the hang. That is noticed just as a disturbance is, so it is allowed where overlap is. */
  mayCutHangShort(request: ProbeRequest, index: number): boolean {
    const isExperiment = PURPOSES[request.purpose].overlap === 'passes';
    return request.targets.every(hangs) && this.allowsOverlap && !isExperiment && mayOverlap(request, index);
  }

  forbidIncrementalBuilds(): void {
    this.allowsSharing = !this.buildsIncrementally;
  }

  forbidOverlap(): void {
    this.allowsOverlap = false;
  }

  /** Makes the request's run number `index`. A new kind of failure counts only if it recurs alone. */
  async run(request: ProbeRequest, index: number, run: () => Promise<TestRun>): Promise<TestRun> {
    const { targets } = request;
    if (!this.allowsOverlap || !mayOverlap(request, index))
      return this.remember(await this.lock.exclusive(run), targets);
    const { result, overlapped } = await this.lock.shared(run);
    if (!overlapped) return this.remember(result, targets);
    const isDoubted = (target: Target): boolean =>
      PURPOSES[request.purpose].overlap === 'passes'
        ? judgeIn(result, target).outcome !== 'pass'
        : this.isNewFailure(result, target);
    if (!targets.some(isDoubted)) return { ...result, tookShortcut: true };

    const alone = this.remember(await this.lock.exclusive(run), targets);
    if (symptomsIn(alone, targets) !== symptomsIn(result, targets)) {
      if (this.allowsOverlap && !this.notes.includes(DISTURBED)) this.notes.push(DISTURBED);
      this.forbidOverlap();
    }
    return { ...alone, stages: [...result.stages, ...alone.stages] };
  }

  private remember(run: TestRun, targets: readonly Target[]): TestRun {
    for (const target of targets) this.symptomsSeenAlone.add(judgeIn(run, target).symptom);
    return run;
  }

  private isNewFailure(run: TestRun, target: Target): boolean {
    const judgement = judgeIn(run, target);
    return !isClear(judgement) && !judgement.lacksApi && !this.symptomsSeenAlone.has(judgement.symptom);
  }
}

/** Until each test's bug is known, a disturbance could be taken for it. */
function mayOverlap({ purpose, targets, runs = 1 }: ProbeRequest, index: number): boolean {
  if (targets.length === 0 || targets.some(({ bug }) => !bug)) return false;
  const { overlap } = PURPOSES[purpose];
  return overlap === 'all-but-last' ? index < runs - 1 : overlap !== 'none';
}
