import type { Outcome } from '../../model/result.js';
import type { Target } from '../../probe/test-run.js';
import { type Bug, type Judgement, judge, type TestResult } from '../../verdict/judge.js';
import { type Settlement, settle } from '../../verdict/repeats.js';

/**
 * A `doubtful` run was made beside others or by an earlier hunt. A `borrowed` one was made at another commit,
 * which has the same relevant files. Both give way when a plain run contradicts them.
 */
export type RunKind = 'plain' | 'replay' | 'doubtful' | 'borrowed';

/** One regression test, and every run of it. */
export class TestHistory implements Target {
  readonly file: string;
  readonly name: string;
  readonly selector: string[];
  bug: Bug | undefined;
  /** Above 1 once the bug is known to show only some of the time. */
  passesNeeded = 1;
  /** Commits that were run again in a fresh snapshot. */
  readonly confirmed = new Set<string>();
  private readonly runs = new Map<string, { result: TestResult; kind: RunKind }[]>();

  /** `start` is where the test is known to fail; `fix` is where it passes, if anywhere. */
  constructor(
    target: Target,
    readonly start: string,
    readonly fix: string | undefined,
  ) {
    this.file = target.file;
    this.name = target.name;
    this.selector = target.selector;
  }

  record(commit: string, result: TestResult, kind: RunKind = 'plain'): void {
    this.runs.set(commit, [...(this.runs.get(commit) ?? []), { result, kind }]);
  }

  /** For when the commit is to be run in another way. */
  forget(commit: string): void {
    this.runs.delete(commit);
    this.confirmed.delete(commit);
  }

  get commits(): string[] {
    return [...this.runs.keys()];
  }

  resultsAt(commit: string): TestResult[] {
    return (this.runs.get(commit) ?? []).map(({ result }) => result);
  }

  hasRunsAt(commit: string, ...kinds: RunKind[]): boolean {
    return (this.runs.get(commit) ?? []).some(({ kind }) => kinds.includes(kind));
  }

  judgementsAt(commit: string): Judgement[] {
    return this.resultsAt(commit).map((result) => judge(result, this.bug));
  }

  settlementAt(commit: string): Settlement {
    const outcomes = this.judgementsAt(commit).map(({ outcome }) => outcome);
    return settle(outcomes, this.passesNeeded);
  }

  /** What the runs at a commit amount to. Undefined while there are none, or too few. */
  judgementAt(commit: string): Judgement | undefined {
    const settlement = this.runs.has(commit) ? this.settlementAt(commit) : undefined;
    if (settlement?.state !== 'settled') return undefined;
    const { outcome } = settlement;
    return (
      this.judgementsAt(commit).findLast((run) => run.outcome === outcome) ?? { outcome, symptom: 'unsteady' }
    );
  }

  /** Replays are left out, so that the count does not depend on which shard a commit fell to. */
  countRuns(commit: string, outcome: Outcome): number {
    const runs = (this.runs.get(commit) ?? []).filter(({ kind }) => kind !== 'replay' && kind !== 'borrowed');
    return Math.max(1, runs.filter(({ result }) => judge(result, this.bug).outcome === outcome).length);
  }
}
