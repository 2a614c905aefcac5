import type { LabelCheck, Outcome } from '../../model/result.js';
import { shortId } from '../../verdict/findings.js';
import { brokenControl, settleRepeats } from '../bisect/bisect.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
import { doubtAbout } from './doubts.js';
import { describeObstacles } from './obstacles.js';

const RUNS = 2;

/** Runs the test at a commit that someone blames for the bug, and at its parents. */
export async function checkLabel(
  session: BisectSession,
  test: TestHistory,
  commit: string,
): Promise<LabelCheck> {
  const { context, space } = session;
  const said = (verdict: LabelCheck['verdict'], reason: string): LabelCheck => ({
    commit,
    verdict,
    reason,
    complete: true,
  });
  const node = space.graph.nodeOf.get(commit);
  if (node === undefined) return said('untestable', 'The commit is not an ancestor of the base.');
  const parents = context.history.get(commit)?.parents ?? [];
  const commits = [commit, ...parents];
  const outcomeAt = (id: string): Outcome | undefined => test.judgementAt(id)?.outcome;
  const blocked = (): string[] =>
    commits.filter((id) => outcomeAt(id) !== 'pass' && outcomeAt(id) !== 'fail');
  do {
    const unconfirmed = commits.filter((id) => !test.confirmed.has(id));
    await session.observe(unconfirmed, 'confirm', RUNS);
  } while (await session.dropShortcuts());
  for (const id of blocked()) await session.reconsider(id);
  const objection = (await settleRepeats(session, test)) ?? brokenControl(test);
  if (objection) return said('untestable', objection.reason ?? '');

  if (outcomeAt(commit) === 'pass') return said('refuted', 'The test passes at the commit.');
  const failing = parents.find((parent) => outcomeAt(parent) === 'fail');
  if (failing) return said('refuted', `The bug already shows at its parent ${shortId(failing)}.`);
  if (context.store.shallowEdges.includes(commit)) return said('untestable', 'The clone ends at the commit.');
  const isCuredThere = async (): Promise<boolean> =>
    outcomeAt(commit) === 'fail-differently' &&
    (await session.trial(test, { commit, purpose: 'patch', patched: true })).outcome === 'pass';
  const parentsPass = parents.every((parent) => outcomeAt(parent) === 'pass');
  if (!parentsPass || !(outcomeAt(commit) === 'fail' || (await isCuredThere()))) {
    const nodes = blocked().flatMap((id) => space.graph.nodeOf.get(id) ?? []);
    return said('untestable', describeObstacles(session, test, nodes));
  }
  const doubt = await doubtAbout(session, test, node);
  return doubt
    ? said('untestable', doubt)
    : said('confirmed', 'The bug shows at the commit, and at none of its parents.');
}

/** A label that holds for one of a fix's tests holds, and it is refuted only when all refute it. */
export function overallCheck(
  commit: string,
  checks: readonly LabelCheck[],
  why: Pick<LabelCheck, 'reason' | 'complete'>,
): LabelCheck {
  const first = (verdict: LabelCheck['verdict']): LabelCheck | undefined =>
    checks.find((check) => check.verdict === verdict);
  const refuted = why.complete ? first('refuted') : undefined;
  return first('confirmed') ?? first('untestable') ?? refuted ?? { commit, verdict: 'untestable', ...why };
}
