import type { CodeHistory } from '../context/code-history.js';
import type { HuntContext } from '../context/context.js';
import type { Releases } from '../impact/releases.js';
import type { Finding, LabelCheck, Probe, TestId } from '../model/result.js';
import { openResultCache, type ResultCache } from '../probe/cache/result-cache.js';
import { ProbeLog } from '../probe/log.js';
import { probersFor, type SuiteProbers } from '../probe/prober.js';
import { emptyFinding } from '../verdict/findings.js';
import type { VerifiedSuite } from './baseline/verified-suite.js';
import { type SearchSpace, searchSpaceOf, spaceOfFix } from './bisect/search-space.js';
import { BisectSession } from './bisect/session.js';
import type { TestHistory } from './bisect/test-history.js';
import { explainSoFar } from './explain/explain.js';
import { fixSoFar } from './explain/find-fix.js';
import type { HuntMode } from './mode.js';
import type { SuitePlan } from './select/plan-suites.js';
import { type Selection, stillFailingNote } from './select/select-tests.js';

const WHY_UNFINISHED: Record<HuntMode['kind'], string> = {
  search: 'The search was stopped before it finished.',
  fixed: 'The search was stopped before it finished.',
  replay: 'The search was stopped before it finished.',
  sample: 'Ancestors were sampled, not searched.',
  label: 'Only the labelled commit and its parents were run.',
};

/** What the stages have found out about one suite. It can give its findings at any moment. */
export class SuiteProgress {
  selection: Selection | undefined;
  suite: VerifiedSuite | undefined;
  readonly sessions: BisectSession[] = [];
  readonly answers = new Map<TestHistory, Finding>();
  readonly labelChecks: LabelCheck[] = [];
  private readonly log = new ProbeLog();
  private readonly cache: Promise<ResultCache>;
  private readonly belowBase: Promise<SearchSpace>;
  /** What is read from git while the tests run. */
  private readonly inBackground: Promise<unknown>[];

  constructor(
    private readonly context: HuntContext,
    readonly plan: SuitePlan,
    readonly mode: HuntMode,
    private readonly releases: Releases,
    readonly code: CodeHistory,
  ) {
    const { base, fix } = context.change;
    this.cache = openResultCache(context, plan);
    this.belowBase =
      mode.kind === 'fixed'
        ? spaceOfFix(context, plan, base, fix)
        : searchSpaceOf(context, plan, { start: base, fix });
    const patch = mode.kind === 'search' ? code.patch(base, fix) : undefined;
    this.inBackground = [Promise.allSettled([this.belowBase, patch])];
    context.emit({ type: 'phase', text: 'Running the tests at the fix and the base' });
  }

  /** Runs the stages. Being stopped, by the time limit or by the user, is no error. */
  async untilStopped(stages: () => Promise<void>): Promise<void> {
    try {
      await stages();
    } catch (error) {
      if (this.context.workspace.signal.aborted) return;
      await this.finish();
      throw error;
    }
  }

  /** Resolves once no git command of this suite is running. */
  async finish(): Promise<void> {
    await Promise.all(this.inBackground);
  }

  /** One for each of the suite's harnesses. */
  async newProbers(): Promise<SuiteProbers[]> {
    return probersFor(this.context, this.plan, await this.cache, this.log);
  }

  select(selection: Selection): void {
    const { tests, listing } = selection;
    if (tests.length > 0 || !listing.run.isOutdated) this.selection = selection;
    const willExplain = this.mode.kind === 'search' || this.mode.kind === 'replay';
    if (willExplain && tests.some(({ fix }) => fix)) this.inBackground.push(this.releases.readAhead());
  }

  async forgetCachedRuns(): Promise<void> {
    (await this.cache).startOver();
    this.log.dropCachedRuns();
  }

  /** Leaves the selected tests, which fail at the fix too, with a note in place of a search. */
  setAside(): void {
    if (!this.selection) return;
    this.context.notes.push(stillFailingNote(this.selection.tests));
    this.selection = { ...this.selection, tests: [] };
  }

  /** One session for the tests that the change fixes, and one for those that still fail. */
  async openSessions(): Promise<BisectSession[]> {
    const { suite } = this;
    if (!suite) return [];
    for (const tests of [suite.tests.filter(({ fix }) => fix), suite.tests.filter(({ fix }) => !fix)]) {
      const [first] = tests;
      if (!first) continue;
      const space = await (first.fix ? this.belowBase : searchSpaceOf(this.context, this.plan, first));
      this.sessions.push(new BisectSession(this.context, suite, space, tests));
    }
    return this.sessions;
  }

  findings(): Finding[] {
    const { context, selection, sessions } = this;
    if (!selection) return [stoppedEarly(this.plan.files.map((file) => ({ file, name: '' })))];
    const searched = sessions.flatMap((session) =>
      session.tests.map((test) => {
        const answer = this.answers.get(test);
        if (answer || test.outcomeAt(test.start) !== 'fail') return answer ?? stoppedEarly([test]);
        const soFar = this.mode.kind === 'fixed' && test.fix ? fixSoFar : explainSoFar;
        return soFar({ context, session, test }, WHY_UNFINISHED[this.mode.kind]);
      }),
    );
    const unsearched = selection.tests.slice(searched.length).map((test) => stoppedEarly([test]));
    return [...searched, ...unsearched, ...selection.findings];
  }

  probes(): Probe[] {
    return this.log.probes(this.context.change, this.suite?.tests ?? this.selection?.tests ?? []);
  }
}

function stoppedEarly(tests: readonly TestId[]): Finding {
  const reason = 'The hunt was stopped before the runs at the fix and the base were done. Give it more time.';
  return { ...emptyFinding('unusable', tests, reason), complete: false };
}
