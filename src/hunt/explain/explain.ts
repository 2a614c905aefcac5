import { DEEPEN_ADVICE } from '../../context/change.js';
import type { Finding } from '../../model/result.js';
import { mentions } from '../../model/text.js';
import { PATCH_DOES_NOT_APPLY } from '../../probe/transplant.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { type Conclusion, conclude } from '../../search/search.js';
import { shortId } from '../../verdict/findings.js';
import { renamesIn } from '../../verdict/origins.js';
import { isSpecific } from '../../verdict/signature.js';
import { searchStateOf } from '../bisect/search-space.js';
import type { BisectSession } from '../bisect/session.js';
import { inspectSkipBoundary } from '../bisect/skip-boundary.js';
import type { TestHistory } from '../bisect/test-history.js';
import { featureBornAt } from './born-with-feature.js';
import { doubtAbout, withoutBackports } from './doubts.js';
import { type Answer, findingOf } from './finding.js';
import { describeObstacles, unlikeObstacles } from './obstacles.js';

type Range = Extract<Conclusion, { kind: 'range' }>;

// These stand in the message about any missing name.
const COMPILER_WORD = /^(?:class|method|variable|function|module|package|type|name|field|object)$/;

/** Turns a confirmed conclusion into a finding, after the trials that decide how much it may claim. */
export async function answerOf(
  session: BisectSession,
  test: TestHistory,
  conclusion: Conclusion,
): Promise<Finding> {
  const answer =
    conclusion.kind === 'boundary'
      ? await culprit(session, test, conclusion.commits)
      : conclusion.kind === 'range'
        ? ((await culpritByPatch(session, test, conclusion)) ?? candidates(session, test, conclusion))
        : await neverPassed(session, test, conclusion.failure);
  return findingOf(session, test, answer, true);
}

/** What can be said when the search is cut short. Nothing is confirmed, so nothing is called a culprit. */
export function answerSoFar(session: BisectSession, test: TestHistory, reason: string): Finding {
  const conclusion = conclude(searchStateOf(test, session.space));
  const answer: Answer =
    conclusion.kind === 'boundary'
      ? {
          verdict: 'candidates',
          commits: conclusion.commits,
          roles: [['oldest-failure', conclusion.commits]],
        }
      : conclusion.kind === 'range'
        ? candidates(session, test, conclusion)
        : atLeastSince(session, test, conclusion.failure);
  return findingOf(session, test, { ...answer, reason }, false);
}

async function culprit(session: BisectSession, test: TestHistory, boundaries: Node[]): Promise<Answer> {
  const { graph } = session.space;
  const commits = await withoutBackports(session, boundaries);
  for (const node of commits) {
    const reason = await doubtAbout(session, test, node);
    if (reason)
      return { verdict: 'at-least-since', commits: [node], roles: [['oldest-failure', [node]]], reason };
  }
  const parents = commits.flatMap((node) => parentsOf(graph, node));
  const roles: Answer['roles'] = [
    ['culprit', commits],
    ['parent', [...new Set(parents)]],
  ];
  return { verdict: 'culprit', commits, roles };
}

/** A first failure with another symptom is the same bug if the fix cures it there. */
async function culpritByPatch(
  session: BisectSession,
  test: TestHistory,
  range: Range,
): Promise<Answer | undefined> {
  if (!test.fix || test.passesNeeded > 1) return undefined;
  for (const node of range.firstFailures) {
    const commit = idOf(session.space.graph, node);
    if (test.judgementsAt(commit).some(({ outcome }) => outcome !== 'fail-differently')) continue;
    if ((await session.trial(test, { commit, purpose: 'patch', patched: true })).outcome !== 'pass') continue;
    const reason =
      "The test fails there with another symptom, and passes once the fix's patch is applied there.";
    return { reason, ...(await culprit(session, test, [node])) };
  }
  return undefined;
}

function candidates(session: BisectSession, test: TestHistory, range: Range): Answer {
  const blocked = new Set(range.blocked);
  const obstacles = unlikeObstacles(
    session,
    test,
    range.commits.filter((node) => blocked.has(node)),
  );
  return {
    verdict: 'candidates',
    commits: range.commits,
    roles: [
      ['oldest-failure', range.failures],
      ['obstacle', obstacles],
      ['last-pass', range.lastPasses],
    ],
    reason: describeObstacles(session, test, obstacles),
  };
}

async function neverPassed(session: BisectSession, test: TestHistory, failure: Node): Promise<Answer> {
  const { graph } = session.space;
  const commit = idOf(graph, failure);
  const answer = atLeastSince(session, test, failure);
  if (parentsOf(graph, failure).length > 0)
    return { ...answer, ...(await explainSkipBoundary(session, test, failure)) };
  if (session.context.store.shallowEdges.includes(commit)) return answer;

  const sinceFirst: Answer = { verdict: 'since-first-commit', commits: [failure], roles: answer.roles };
  if (!test.fix || !test.bug) return sinceFirst;
  const patched = await session.trial(test, { commit, purpose: 'patch', patched: true });
  const speaksForItself = patched.message === PATCH_DOES_NOT_APPLY && isSpecific(test.bug.signature);
  if (patched.outcome === 'pass' || speaksForItself) return sinceFirst;
  const reason =
    "The test fails at the first commit too, but the fix's patch does not cure it there, so the cause may be another.";
  return { ...answer, reason };
}

/** Below the oldest failure the test may lack the feature itself, or only something that it leans on. */
async function explainSkipBoundary(
  session: BisectSession,
  test: TestHistory,
  failure: Node,
): Promise<Partial<Answer>> {
  const { context, space, prober } = session;
  const commit = idOf(space.graph, failure);
  const [parent = '', ...otherParents] = context.history.get(commit)?.parents ?? [];
  const { stage = 'run', message = '', lacksApi } = test.judgementAt(parent) ?? {};
  if (otherParents.length > 0 || !['checkout', 'test-build', 'run'].includes(stage)) return {};
  const boundary = await inspectSkipBoundary(context, test, parent, commit);
  // Under older names, the test is too far from itself to tell a birth from one more rename.
  const isRenamed = prober.renames.length > 0 || renamesIn(boundary.blocks, boundary.newNames).length > 0;
  const feature = isRenamed ? undefined : await featureBornAt(context, test, boundary);
  if (feature) {
    const reason = `It adds \`${feature}\` with the lines that the fix repairs, and no older commit was seen to pass.`;
    return { verdict: 'born-with-feature', reason };
  }
  const missing = boundary.newNames.find((name) => !COMPILER_WORD.test(name) && mentions(message, name));
  if (!missing || !(lacksApi || stage === 'test-build')) return {};
  return {
    reason: `The test uses \`${missing}\`, which ${shortId(commit)} added, so the bug may be older. Without \`${missing}\` the test could go further back.`,
  };
}

function atLeastSince(session: BisectSession, test: TestHistory, failure: Node): Answer {
  const { graph } = session.space;
  const { store } = session.context;
  const parents = parentsOf(graph, failure).filter((node) => test.judgementAt(idOf(graph, node)));
  const isEdge = store.shallowEdges.includes(idOf(graph, failure));
  return {
    verdict: 'at-least-since',
    commits: [failure],
    roles: [
      ['oldest-failure', [failure]],
      ['obstacle', parents],
    ],
    reason: isEdge
      ? `The clone is shallow and ends here (${store.fetchProblem}). ${DEEPEN_ADVICE}`
      : describeObstacles(session, test, parents),
  };
}
