import type { HuntContext } from '../context/context.js';
import { impactOf } from '../impact/impact.js';
import type { Releases } from '../impact/releases.js';
import type { Finding, LabelCheck, Probe, TestId } from '../model/result.js';
import { type ProbeRecord, probeOf } from '../probe/log.js';
import { Detector } from '../strength/detector.js';
import { answerKeyOf, emptyFinding } from '../verdict/findings.js';
import { follow } from './bisect/bisect.js';
import { searchSpaceOf } from './bisect/search-space.js';
import { BisectSession } from './bisect/session.js';
import type { TestHistory } from './bisect/test-history.js';
import { checkLabel } from './explain/check-label.js';
import { answerSoFar } from './explain/explain.js';
import { testDiffsOf } from './explain/test-diffs.js';
import type { SuitePlan } from './select/list-tests.js';
import { verifyTests } from './verify-tests.js';

export interface SuiteResult {
  findings: Finding[];
  probes: Probe[];
  labelChecks?: LabelCheck[];
  /** Set when the controls showed that some tests pass at the fix. */
  detector?: Detector | undefined;
}

/** What to do once the tests are selected. By default, a search. */
export interface Errand {
  replay?: ReplayPlan | undefined;
  label?: string | undefined;
  releases: Releases;
}

export interface ReplayPlan {
  commits: readonly string[];
  /** A sample is for the figures alone, so no search is made. */
  isSample: boolean;
}

const LABEL_ONLY = 'Only the labelled commit and its parents were run.';
const SAMPLED = 'Ancestors were sampled, not searched.';
const STOPPED = 'The search was stopped before it finished.';

/** Selects one suite's regression tests and follows each. When stopped, it gives what is known by then. */
export async function huntSuite(
  context: HuntContext,
  suite: SuitePlan,
  { replay, label, releases }: Errand,
): Promise<SuiteResult> {
  const labelChecks: LabelCheck[] = [];
  const records: ProbeRecord[][] = [];
  const sessions: BisectSession[] = [];
  const answers = new Map<TestHistory, Finding>();
  let tests: TestHistory[] = [];
  let detector: Detector | undefined;
  let unfollowed: Finding[] | undefined;
  const { base, fix } = context.change;
  // The history is read while the tools are installed.
  const belowBase = searchSpaceOf(context, suite, { start: base, fix });
  const inBackground: Promise<unknown>[] = [Promise.allSettled([belowBase])];
  try {
    context.emit({ type: 'phase', text: 'Running the tests at the fix and the base' });
    const atFix = await verifyTests(context, suite, records, (selection) => {
      ({ tests, findings: unfollowed } = selection);
      const willExplain = !label && !replay?.isSample && tests.some((test) => test.fix);
      if (willExplain) inBackground.push(releases.readAhead());
    });
    const groups = [tests.filter((test) => test.fix), tests.filter((test) => !test.fix)];
    for (const group of groups.filter(({ length }) => length > 0)) {
      const [first] = group as [TestHistory];
      const space = await (first.fix ? belowBase : searchSpaceOf(context, suite, first));
      sessions.push(new BisectSession(context, atFix.prober, space, group));
    }
    const verified = tests.filter((test) => test.fix && test.judgementAt(test.fix)?.outcome === 'pass');
    if (verified.length > 0) detector = new Detector(context, atFix, verified);

    context.emit({ type: 'phase', text: 'Searching the history' });
    for (const session of sessions) {
      if (label) for (const test of session.tests) labelChecks.push(await checkLabel(session, test, label));
      else if (!replay?.isSample) await followAll(session, answers);
    }
    if (replay && sessions[0]) await replayAll(sessions[0], replay, answers);
    for (const session of sessions) await explainAll(session, answers, releases);
  } catch (error) {
    if (!context.workspace.signal.aborted) throw error;
  } finally {
    await Promise.all(inBackground);
  }

  const reason = label ? LABEL_ONLY : replay?.isSample ? SAMPLED : STOPPED;
  const findingOf = (test: TestHistory): Finding => {
    const session = sessions.find((candidate) => candidate.tests.includes(test));
    const isReady = session && test.judgementAt(test.start)?.outcome === 'fail';
    return answers.get(test) ?? (isReady ? answerSoFar(session, test, reason) : stoppedEarly([test]));
  };
  return {
    findings: [
      ...tests.map(findingOf),
      ...(unfollowed ?? [stoppedEarly(suite.files.map((file) => ({ file, name: '' })))]),
    ],
    probes: records.flat().map((record) => probeOf(record, context.change, tests)),
    labelChecks,
    detector,
  };
}

async function followAll(session: BisectSession, answers: Map<TestHistory, Finding>): Promise<void> {
  for (const [index, test] of session.tests.entries()) {
    session.active = session.tests.slice(index);
    answers.set(test, await follow(session, test));
  }
  session.active = session.tests;
}

/** Findings with one answer are joined later, so the first of them speaks for all. */
async function explainAll(
  session: BisectSession,
  answers: Map<TestHistory, Finding>,
  releases: Releases,
): Promise<void> {
  for (const test of session.tests) {
    const finding = answers.get(test);
    if (!finding?.commits.length || !session.isFirstVisit(`explain ${answerKeyOf(finding)}`)) continue;
    const testDiffs = await testDiffsOf(session, test, finding);
    answers.set(test, { ...finding, testDiffs, impact: await impactOf(session, test, finding, releases) });
  }
}

async function replayAll(
  session: BisectSession,
  { commits, isSample }: ReplayPlan,
  answers: Map<TestHistory, Finding>,
): Promise<void> {
  session.context.emit({ type: 'phase', text: `Replaying ${commits.length} ancestors` });
  // Until the replay is over, it may yet show a later break than the one that the search found.
  for (const [test, finding] of answers) answers.set(test, { ...finding, complete: false });
  await session.observe(commits, 'replay');
  if (isSample) return;
  for (const test of session.tests) answers.delete(test);
  await followAll(session, answers);
}

function stoppedEarly(tests: readonly TestId[]): Finding {
  const reason = 'The hunt was stopped before the runs at the fix and the base were done. Give it more time.';
  return { ...emptyFinding('unusable', tests, reason), complete: false };
}
