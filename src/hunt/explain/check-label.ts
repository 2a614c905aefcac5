import type { LabelCheck } from '../../model/result.js';
import { shortId } from '../../verdict/findings.js';
import { settleRuns } from '../bisect/repeats.js';
import { checkPass } from '../prove/check-pass.js';
import { doubtAbout } from '../prove/doubts.js';
import type { Investigation } from '../prove/investigation.js';
import { describeObstacles } from './obstacles.js';

const RUNS = 2;

/** Runs the test at a commit that someone blames for the bug, and at its parents. */
export async function checkLabel(searched: Investigation, commit: string): Promise<LabelCheck> {
  const { context, session, test } = searched;
  const { space } = session;
  const checkOf = (verdict: LabelCheck['verdict'], reason: string): LabelCheck => ({
    commit,
    verdict,
    reason,
    complete: true,
  });
  const node = space.graph.nodeOf.get(commit);
  if (node === undefined) return checkOf('untestable', 'The commit is not an ancestor of the base.');
  const parents = context.history.get(commit)?.parents ?? [];
  const commits = [commit, ...parents];
  const blocked = (): string[] => commits.filter((id) => !test.isClearAt(id));
  do {
    const unconfirmed = commits.filter((id) => !test.confirmed.has(id));
    await session.observe(unconfirmed, 'confirm', RUNS);
  } while (await session.dropShortcuts());
  for (const id of blocked()) await session.tryLastResorts(id);
  const unreliable = await settleRuns(session, test);
  if (unreliable) return checkOf('untestable', unreliable.reason ?? '');

  if (test.outcomeAt(commit) === 'pass') return checkOf('refuted', 'The test passes at the commit.');
  const failing = parents.find((parent) => test.outcomeAt(parent) === 'fail');
  if (failing) return checkOf('refuted', `The bug already shows at its parent ${shortId(failing)}.`);
  if (context.store.shallowEdges.includes(commit))
    return checkOf('untestable', 'The clone ends at the commit.');
  const isCuredThere = async (): Promise<boolean> =>
    test.outcomeAt(commit) === 'fail-differently' && (await searched.fix.tryAt(commit)).result === 'cured';
  const parentsPass = parents.every((parent) => test.outcomeAt(parent) === 'pass');
  if (!parentsPass || !(test.outcomeAt(commit) === 'fail' || (await isCuredThere()))) {
    const nodes = blocked().flatMap((id) => space.graph.nodeOf.get(id) ?? []);
    return checkOf('untestable', describeObstacles(searched, nodes));
  }
  for (const parent of parents) {
    const { result, detail } = await checkPass(searched, parent, commit);
    if (result === 'failed') return checkOf('untestable', `At ${shortId(parent)} ${detail}`);
  }
  const doubt = await doubtAbout(searched, node);
  return doubt
    ? checkOf('untestable', doubt)
    : checkOf('confirmed', 'The bug shows at the commit, and at none of its parents.');
}

/** One test is enough to confirm a label. To refute it takes all of the fix's tests. */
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
