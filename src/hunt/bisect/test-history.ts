import type { Outcome } from '../../model/result.js';
import { resultIn } from '../../probe/test-run.js';
import { type Bug, isClear, type Judgement, judge, type TestResult } from '../../verdict/judge.js';
import { type Settlement, settle } from '../../verdict/repeats.js';
import { controlCommits } from '../baseline/controls.js';
import type { VerifiedSuite } from '../baseline/verified-suite.js';
import type { RegressionTest } from '../select/select-tests.js';
import type { Adjustment } from './adjustment.js';

/**
 * A `doubtful` run was made beside others, on an incremental build or by an earlier hunt. An `inferred` one was
 * made at another commit that has the same relevant files. Both give way when a plain run contradicts them.
 */
export type RunKind = 'plain' | 'replay' | 'doubtful' | 'inferred';

const EMPTY_PASS: Judgement = {
  outcome: 'untestable',
  symptom: 'empty pass',
  stage: 'run',
  lacksApi: true,
  isOverruled: true,
};
const OTHER_FAILURE: Judgement = { outcome: 'fail-differently', symptom: 'other fault', isOverruled: true };

/** One regression test, and its result in every run, starting with the controls. */
export class TestHistory implements RegressionTest {
  readonly file: string;
  readonly name: string;
  readonly selector: string[];
  readonly start: string;
  readonly fix: string | undefined;
  readonly bug: Bug | undefined;
  /** Above 1 once the bug is known to show only some of the time. */
  passesNeeded = 1;
  /** Commits that were run again in a fresh snapshot. */
  readonly confirmed: Set<string>;
  /** Commits where it gave no answer, and no fallback was tried because another test did give one. */
  readonly unadapted = new Set<string>();
  /** In the order in which they are applied. */
  adjustments: readonly Adjustment[] = [];
  /** Why the failure at a commit is not this bug, although it looks the same. */
  readonly otherFailures = new Map<string, Pick<Judgement, 'message' | 'lacksApi'>>();
  /** Commits at which a pass means nothing, and why. */
  emptyPasses: readonly { appliesTo(commit: string): boolean; why: string }[] = [];
  /** Commits that wrote the repaired code, so that nothing below them needs to be searched. */
  readonly origins = new Set<string>();
  /** Commits where it passed before it was changed, and so may well pass again. */
  readonly formerPasses = new Set<string>();
  private readonly runs = new Map<string, { result: TestResult; kind: RunKind }[]>();

  constructor(test: RegressionTest, suite: VerifiedSuite) {
    this.file = test.file;
    this.name = test.name;
    this.selector = test.selector;
    this.start = test.start;
    this.fix = test.fix;
    this.bug = test.bug;
    this.confirmed = new Set(controlCommits(test));
    for (const commit of this.confirmed)
      for (const run of suite.controlRunsAt(commit)) this.record(commit, resultIn(run, test));
  }

  record(commit: string, result: TestResult, kind: RunKind = 'plain'): void {
    this.runs.set(commit, [...(this.runs.get(commit) ?? []), { result, kind }]);
  }

  /** For when the commit is to be run in another way. */
  forget(commit: string): void {
    if (this.outcomeAt(commit) === 'pass') this.formerPasses.add(commit);
    this.runs.delete(commit);
    this.confirmed.delete(commit);
    this.unadapted.delete(commit);
    this.otherFailures.delete(commit);
  }

  /** The fix and the start always run as they are. */
  adjustmentsAt(commit: string): Adjustment[] {
    const isControl = commit === this.start || commit === this.fix;
    return isControl ? [] : this.adjustments.filter(({ appliesTo }) => appliesTo(commit));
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
    const empty =
      commit === this.fix ? undefined : this.emptyPasses.find(({ appliesTo }) => appliesTo(commit));
    const other = this.otherFailures.get(commit);
    return this.resultsAt(commit).map((result) => {
      const judgement = judge(result, this.bug);
      if (judgement.outcome === 'pass' && empty) return { ...EMPTY_PASS, message: empty.why };
      return judgement.outcome === 'fail' && other ? { ...OTHER_FAILURE, ...other } : judgement;
    });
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

  outcomeAt(commit: string): Outcome | undefined {
    return this.judgementAt(commit)?.outcome;
  }

  isClearAt(commit: string): boolean {
    return isClear(this.judgementAt(commit));
  }

  /** Replays are left out, so that the count does not depend on which shard ran the commit. */
  countRuns(commit: string, outcome: Outcome): number {
    const runs = (this.runs.get(commit) ?? []).filter(({ kind }) => kind !== 'replay' && kind !== 'inferred');
    return Math.max(1, runs.filter(({ result }) => judge(result, this.bug).outcome === outcome).length);
  }
}
