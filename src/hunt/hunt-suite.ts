import type { Finding, LabelCheck, Probe, TestId } from '../model/result.js';
import { answerSoFar } from './answer.js';
import type { Case } from './case.js';
import { checkLabel } from './check-label.js';
import { Detector } from './detector.js';
import { answerKeyOf, emptyFinding } from './findings.js';
import { follow } from './follow.js';
import { impactOf } from './impact-of.js';
import { type ProbeRecord, probeOf } from './probe-log.js';
import { Pursuit } from './pursuit.js';
import type { Releases } from './releases.js';
import type { SuitePlan } from './run-at-fix.js';
import { mapTerrain } from './terrain.js';
import { testDiffsOf } from './test-diffs.js';
import type { Trail } from './trail.js';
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
  theCase: Case,
  suite: SuitePlan,
  { replay, label, releases }: Errand,
): Promise<SuiteResult> {
  const labelChecks: LabelCheck[] = [];
  const records: ProbeRecord[][] = [];
  const pursuits: Pursuit[] = [];
  const answers = new Map<Trail, Finding>();
  let trails: Trail[] = [];
  let detector: Detector | undefined;
  let unfollowed: Finding[] | undefined;
  const { base, fix } = theCase.change;
  // The history is read while the tools are installed.
  const belowBase = mapTerrain(theCase, suite, { start: base, fix });
  const inBackground: Promise<unknown>[] = [Promise.allSettled([belowBase])];
  try {
    theCase.emit({ type: 'phase', text: 'Running the tests at the fix and the base' });
    const atFix = await verifyTests(theCase, suite, records, (selection) => {
      ({ trails, findings: unfollowed } = selection);
      const willExplain = !label && !replay?.isSample && trails.some((trail) => trail.fix);
      if (willExplain) inBackground.push(releases.readAhead());
    });
    const groups = [trails.filter((trail) => trail.fix), trails.filter((trail) => !trail.fix)];
    for (const group of groups.filter(({ length }) => length > 0)) {
      const [first] = group as [Trail];
      const terrain = await (first.fix ? belowBase : mapTerrain(theCase, suite, first));
      pursuits.push(new Pursuit(theCase, atFix.prober, terrain, group));
    }
    const verified = trails.filter((trail) => trail.fix && trail.judgementAt(trail.fix)?.outcome === 'pass');
    if (verified.length > 0) detector = new Detector(theCase, atFix, verified);

    theCase.emit({ type: 'phase', text: 'Searching the history' });
    for (const pursuit of pursuits) {
      if (label)
        for (const trail of pursuit.trails) labelChecks.push(await checkLabel(pursuit, trail, label));
      else if (!replay?.isSample) await followAll(pursuit, answers);
    }
    if (replay && pursuits[0]) await replayAll(pursuits[0], replay, answers);
    for (const pursuit of pursuits) await explainAll(pursuit, answers, releases);
  } catch (error) {
    if (!theCase.site.signal.aborted) throw error;
  } finally {
    await Promise.all(inBackground);
  }

  const reason = label ? LABEL_ONLY : replay?.isSample ? SAMPLED : STOPPED;
  const findingOf = (trail: Trail): Finding => {
    const pursuit = pursuits.find((candidate) => candidate.trails.includes(trail));
    const isReady = pursuit && trail.judgementAt(trail.start)?.outcome === 'fail';
    return answers.get(trail) ?? (isReady ? answerSoFar(pursuit, trail, reason) : stoppedEarly([trail]));
  };
  return {
    findings: [
      ...trails.map(findingOf),
      ...(unfollowed ?? [stoppedEarly(suite.files.map((file) => ({ file, name: '' })))]),
    ],
    probes: records.flat().map((record) => probeOf(record, theCase.change, trails)),
    labelChecks,
    detector,
  };
}

async function followAll(pursuit: Pursuit, answers: Map<Trail, Finding>): Promise<void> {
  for (const [index, trail] of pursuit.trails.entries()) {
    pursuit.active = pursuit.trails.slice(index);
    answers.set(trail, await follow(pursuit, trail));
  }
  pursuit.active = pursuit.trails;
}

/** Findings with one answer are joined later, so the first of them speaks for all. */
async function explainAll(pursuit: Pursuit, answers: Map<Trail, Finding>, releases: Releases): Promise<void> {
  for (const trail of pursuit.trails) {
    const finding = answers.get(trail);
    if (!finding?.commits.length || !pursuit.isFirstVisit(`explain ${answerKeyOf(finding)}`)) continue;
    const testDiffs = await testDiffsOf(pursuit, trail, finding);
    answers.set(trail, { ...finding, testDiffs, impact: await impactOf(pursuit, trail, finding, releases) });
  }
}

async function replayAll(
  pursuit: Pursuit,
  { commits, isSample }: ReplayPlan,
  answers: Map<Trail, Finding>,
): Promise<void> {
  pursuit.theCase.emit({ type: 'phase', text: `Replaying ${commits.length} ancestors` });
  // Until the replay is over, it may yet show a later break than the one that the search found.
  for (const [trail, finding] of answers) answers.set(trail, { ...finding, complete: false });
  await pursuit.observe(commits, 'replay');
  if (isSample) return;
  for (const trail of pursuit.trails) answers.delete(trail);
  await followAll(pursuit, answers);
}

function stoppedEarly(tests: readonly TestId[]): Finding {
  const reason = 'The hunt was stopped before the runs at the fix and the base were done. Give it more time.';
  return { ...emptyFinding('unusable', tests, reason), complete: false };
}
