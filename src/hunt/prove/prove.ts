import type { Check, Verdict } from '../../model/result.js';
import { idOf, membersOf, type Node, parentsOf, withDescendants } from '../../search/graph.js';
import { shortId } from '../../verdict/findings.js';
import { signatureIn } from '../../verdict/judge.js';
import { isSpecific, sameFailure } from '../../verdict/signature.js';
import { overlayOf } from '../bisect/adjustment.js';
import { type BisectResult, bisect } from '../bisect/bisect.js';
import { sidesOf } from '../bisect/search-space.js';
import { Crossing } from './carry-further.js';
import { checkFailure } from './check-failure.js';
import { checkNewCode, probableOrigin, tryHarder } from './check-new-code.js';
import { checkPass } from './check-pass.js';
import { doubtAbout, withoutBackports } from './doubts.js';
import type { Investigation } from './investigation.js';
import { fixCheckOf } from './ported-fix.js';
import { RESPELLINGS } from './proposals/order.js';
import { Reviewer } from './review.js';

/** What may be said about some commits, and the checks that it rests on. */
export interface Claim {
  kind: 'claim';
  verdict: Extract<Verdict, 'culprit' | 'born-with-feature' | 'since-first-commit' | 'at-least-since'>;
  commits: Node[];
  checks: Check[];
  reason?: string | undefined;
  writtenIn?: string | undefined;
}

/** `never-passed` is left only for a test that has no fix. */
export type Proof = Claim | Candidates | Extract<BisectResult, { kind: 'never-passed' | 'unreliable' }>;

export type Candidates = Extract<BisectResult, { kind: 'range' }> & { reason?: string };

/** Searches, checks the answer, and searches on with what a failed check showed, until an answer stands. */
export async function prove(investigation: Investigation): Promise<Proof> {
  const { session, test, fix } = investigation;
  const reviewer = new Reviewer(investigation);
  for (;;) {
    const result = await bisect(session, test, (frontier) => reviewer.review(frontier));
    if (result.kind === 'unreliable' || (result.kind === 'never-passed' && !test.fix)) return result;
    const oldest =
      result.kind === 'range' ? result.failures : result.kind === 'never-passed' ? [result.failure] : [];
    if (await reviewer.findsOtherFault(oldest)) continue;
    if (result.kind === 'never-passed' && (await reviewer.findsYoungerFeature(result.failure))) continue;
    if (result.kind === 'never-passed' && (await reviewer.crossesBrokenCommits(result.failure))) continue;
    if (result.kind === 'range') {
      if (await learnsSymptom(investigation, reviewer, result.firstFailures)) continue;
      if (await restsOnEmptyPass(investigation, result)) continue;
      return result;
    }
    const claim =
      result.kind === 'boundary'
        ? await claimCulprits(investigation, reviewer, result.commits)
        : await claimOldestFailure(investigation, result.failure);
    if (claim?.kind === 'range') return claim;
    const repaired = claim && (await fix.repaired());
    if (claim) return { ...claim, checks: [...(repaired ? [repaired.check] : []), ...claim.checks] };
  }
}

async function learnsSymptom(
  investigation: Investigation,
  reviewer: Reviewer,
  firstFailures: readonly Node[],
): Promise<boolean> {
  for (const node of firstFailures) {
    const commit = idOf(investigation.session.space.graph, node);
    if (
      reviewer.isFirstTime('symptom', commit) &&
      (await new Crossing(investigation, commit, commit).learnSymptom())
    )
      return true;
  }
  return false;
}

/** Candidates leave out the ancestors of a pass, so that pass must mean as much as one at a culprit's parent. */
async function restsOnEmptyPass(investigation: Investigation, range: Candidates): Promise<boolean> {
  const { graph } = investigation.session.space;
  for (const pass of range.lastPasses) {
    const later = withDescendants(graph, [pass]);
    const failure = idOf(graph, (range.failures.find((node) => later[node]) ?? range.failures[0]) as Node);
    const { result, detail } = await checkPass(investigation, idOf(graph, pass), failure);
    if (result !== 'failed') continue;
    distrustPassesBefore(investigation, failure, detail);
    return true;
  }
  return false;
}

function distrustPassesBefore({ session, test }: Investigation, commit: string, why: string): void {
  test.emptyPasses = [...test.emptyPasses, { appliesTo: sidesOf(session.space, commit).isBefore, why }];
}

/** Undefined when a check has changed what is known, so that the search must go on. */
async function claimCulprits(
  investigation: Investigation,
  reviewer: Reviewer,
  boundaries: readonly Node[],
): Promise<Claim | Candidates | undefined> {
  const commits = await withoutBackports(investigation, boundaries);
  const checks: Check[] = [];
  for (const node of commits) {
    const reason = await doubtAbout(investigation, node);
    if (reason) return { kind: 'claim', verdict: 'at-least-since', commits: [node], checks: [], reason };
    const own = await checkCulprit(investigation, reviewer, node);
    if (!Array.isArray(own)) return own;
    if (node === commits[0]) checks.push(...own);
  }
  return {
    kind: 'claim',
    verdict: 'culprit',
    commits,
    checks,
    reason: otherSymptomAt(investigation, commits[0] as Node),
  };
}

async function checkCulprit(
  investigation: Investigation,
  reviewer: Reviewer,
  node: Node,
): Promise<Check[] | Candidates | undefined> {
  const { session, test } = investigation;
  const commit = idOf(session.space.graph, node);
  const parents = parentsOf(session.space.graph, node).map((parent) => idOf(session.space.graph, parent));
  const footprintAt = async (one: string): Promise<string> =>
    (await overlayOf(test.adjustmentsAt(commit), one)).footprint;
  const passes: Check[] = [];
  for (const parent of parents) {
    if (
      reviewer.isFirstTime('names', parent, commit) &&
      (await new Crossing(investigation, parent, commit).tryAll(RESPELLINGS))
    )
      return undefined;
    const isAlike = (await footprintAt(parent)) === (await footprintAt(commit));
    if (!isAlike && test.adjustments.some(({ mends }) => mends))
      return giveUpMends(investigation, reviewer, commit);
    const pass = await withFixTried(investigation, commit, () => checkPass(investigation, parent, commit));
    const why = isAlike
      ? pass.detail
      : `the test passes only with code that was added to make it run, and ${shortId(commit)} got other code.`;
    if (isAlike && pass.result !== 'failed') passes.push(pass);
    else {
      distrustPassesBefore(investigation, commit, why);
      return undefined;
    }
  }
  const failure = await checkFailure(investigation, parents[0] as string, commit);
  if (failure.isThisBug) return [...passes.slice(0, 1), ...failure.checks];
  if (!failure.mend) return giveUpMends(investigation, reviewer, commit);
  await session.adjust(test, [...test.adjustments, failure.mend]);
  return undefined;
}

/** A spare job tries the fix at the commit meanwhile, since the next check asks for that. */
async function withFixTried(
  { session, fix }: Investigation,
  commit: string,
  check: () => Promise<Check>,
): Promise<Check> {
  const trial = Promise.allSettled(session.suite.probers.jobs > 1 ? [fix.tryAt(commit)] : []);
  return check().finally(() => trial);
}

/** When the other fault cannot be undone, only the fix can tell the two apart. That leaves candidates. */
async function giveUpMends(
  { session, test, fix }: Investigation,
  reviewer: Reviewer,
  commit: string,
): Promise<Candidates | undefined> {
  const { graph, prior } = session.space;
  const [first = commit] = test.adjustments.flatMap(({ mends }) => mends ?? []);
  await session.adjust(
    test,
    test.adjustments.filter(({ mends }) => !mends),
  );
  if ((await fix.tryAt(first)).result !== 'cured') {
    reviewer.overrule(first);
    return undefined;
  }
  const node = graph.nodeOf.get(first) as Node;
  const later = membersOf(withDescendants(graph, [node]))
    .slice(1)
    .sort((a, b) => (prior.weights[b] ?? 0) - (prior.weights[a] ?? 0));
  const reason = `The test first fails at ${shortId(first)}, but that change is not what makes it fail at the base, so a later commit may be the cause.`;
  if (!test.isClearAt(first)) await session.observe([first], 'search');
  return {
    kind: 'range',
    commits: [node, ...later],
    failures: [node],
    lastPasses: [...parentsOf(graph, node)],
    firstFailures: [],
    blocked: [],
    reason,
  };
}

function otherSymptomAt({ session, test }: Investigation, node: Node): string | undefined {
  const commit = idOf(session.space.graph, node);
  const signature = test.resultsAt(commit).map(signatureIn).findLast(Boolean);
  const isSame = !signature || !test.bug || sameFailure(signature, test.bug.signature, test.bug.textVaries);
  return isSame ? undefined : 'The test fails there with another symptom, which the fix cures too.';
}

async function claimOldestFailure(investigation: Investigation, failure: Node): Promise<Claim> {
  const { context, session, test } = investigation;
  const commit = idOf(session.space.graph, failure);
  const open: Claim = { kind: 'claim', verdict: 'at-least-since', commits: [failure], checks: [] };
  if (context.store.shallowEdges.includes(commit)) return open;
  if (parentsOf(session.space.graph, failure).length > 0) {
    const { isProved, checks } = await checkNewCode(investigation, commit);
    const reason = 'It wrote the code that the fix repairs, and the fix cures the test there.';
    if (isProved) return { ...open, verdict: 'born-with-feature', checks, reason };
    return { ...open, checks, writtenIn: await probableOrigin(investigation, commit) };
  }
  const trial = await tryHarder(investigation, commit);
  const checks = [fixCheckOf(trial)];
  const isPlainlyTheBug =
    trial.result === 'not-ported' &&
    test.adjustmentsAt(commit).length === 0 &&
    (!test.bug || isSpecific(test.bug.signature));
  if (trial.result === 'cured' || isPlainlyTheBug) return { ...open, verdict: 'since-first-commit', checks };
  const reason =
    "The test fails at the first commit too, but the fix's patch does not cure it there, so the cause may be another.";
  return { ...open, checks, reason };
}
