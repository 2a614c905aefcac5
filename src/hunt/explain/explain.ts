import { DEEPEN_ADVICE } from '../../context/change.js';
import type { Finding } from '../../model/result.js';
import { firstLine, mentions } from '../../model/text.js';
import { PATCH_DOES_NOT_APPLY } from '../../probe/transplant.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { type Conclusion, conclude } from '../../search/search.js';
import { shortId } from '../../verdict/findings.js';
import { renamesIn } from '../../verdict/origins.js';
import { isSpecific } from '../../verdict/signature.js';
import type { BisectResult } from '../bisect/bisect.js';
import { searchStateOf } from '../bisect/search-space.js';
import { inspectSkipBoundary } from '../bisect/skip-boundary.js';
import { withheldCure } from '../select/cannot-run.js';
import { featureBornAt } from './born-with-feature.js';
import { doubtAbout, withoutBackports } from './doubts.js';
import { type Answer, findingOf } from './finding.js';
import { describeObstacles, distinctObstacles } from './obstacles.js';
import type { SearchedTest } from './searched-test.js';

type Range = Extract<Conclusion, { kind: 'range' }>;

// A compiler writes these in its message about any missing name, so they identify none.
const COMPILER_WORD = /^(?:class|method|variable|function|module|package|type|name|field|object)$/;

/** Turns a confirmed conclusion into a finding, after the experiments that decide how much it may claim. */
export async function explain(searched: SearchedTest, result: BisectResult): Promise<Finding> {
  if (result.kind === 'unreliable') return result.finding;
  if (result.kind === 'never-passed' && !searched.test.fix)
    return withoutPass(searched, result.failure, true);
  const answer =
    result.kind === 'boundary'
      ? await culprit(searched, result.commits)
      : result.kind === 'range'
        ? ((await culpritByPatch(searched, result)) ?? candidates(searched, result))
        : await neverPassed(searched, result.failure);
  return findingOf(searched, answer, true);
}

/** What can be said when the search is cut short. Nothing is confirmed, so nothing is called a culprit. */
export function explainSoFar(searched: SearchedTest, reason: string): Finding {
  const conclusion = conclude(searchStateOf(searched.test, searched.session.space));
  if (conclusion.kind === 'never-passed' && !searched.test.fix)
    return withoutPass(searched, conclusion.failure, false);
  const answer: Answer =
    conclusion.kind === 'boundary'
      ? {
          verdict: 'candidates',
          commits: conclusion.commits,
          roles: [['oldest-failure', conclusion.commits]],
        }
      : conclusion.kind === 'range'
        ? candidates(searched, conclusion)
        : atLeastSince(searched, conclusion.failure);
  return findingOf(searched, { ...answer, reason }, false);
}

/** A test that fails wherever it runs may be failing on our set-up, so it says nothing about any commit. */
function withoutPass(searched: SearchedTest, failure: Node, complete: boolean): Finding {
  const { context, session, test } = searched;
  const { roles, reason: obstacle } = atLeastSince(searched, failure);
  const message = firstLine(test.bug?.signature.message ?? '').replace(/[.:]$/, '');
  const oldest = shortId(idOf(session.space.graph, failure));
  const reason = `It has no fix, and fails as far back as ${oldest}: ${message}. ${obstacle}`.trim();
  const cure =
    withheldCure(context, session.suite.probers.suite, message) ??
    'Commit a fix that makes it pass, and run firstfail on that.';
  return { ...findingOf(searched, { verdict: 'unusable', commits: [], roles, reason }, complete), cure };
}

async function culprit(searched: SearchedTest, boundaries: Node[]): Promise<Answer> {
  const { graph } = searched.session.space;
  const commits = await withoutBackports(searched, boundaries);
  for (const node of commits) {
    const reason = await doubtAbout(searched, node);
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
async function culpritByPatch(searched: SearchedTest, range: Range): Promise<Answer | undefined> {
  const { session, test } = searched;
  if (!test.fix || test.passesNeeded > 1) return undefined;
  for (const node of range.firstFailures) {
    const commit = idOf(session.space.graph, node);
    if (test.judgementsAt(commit).some(({ outcome }) => outcome !== 'fail-differently')) continue;
    if ((await session.experiment(test, { commit, purpose: 'patch', patched: true })).outcome !== 'pass')
      continue;
    const reason =
      "The test fails there with another symptom, and passes once the fix's patch is applied there.";
    return { reason, ...(await culprit(searched, [node])) };
  }
  return undefined;
}

function candidates(searched: SearchedTest, range: Range): Answer {
  const blocked = new Set(range.blocked);
  const blockedCandidates = range.commits.filter((node) => blocked.has(node));
  const obstacles = distinctObstacles(searched, blockedCandidates);
  return {
    verdict: 'candidates',
    commits: range.commits,
    roles: [
      ['oldest-failure', range.failures],
      ['obstacle', obstacles],
      ['last-pass', range.lastPasses],
    ],
    reason: describeObstacles(searched, obstacles),
  };
}

async function neverPassed(searched: SearchedTest, failure: Node): Promise<Answer> {
  const { context, session, test } = searched;
  const { graph } = session.space;
  const commit = idOf(graph, failure);
  const answer = atLeastSince(searched, failure);
  if (parentsOf(graph, failure).length > 0)
    return { ...answer, ...(await explainSkipBoundary(searched, failure)) };
  if (context.store.shallowEdges.includes(commit)) return answer;

  const sinceFirst: Answer = { verdict: 'since-first-commit', commits: [failure], roles: answer.roles };
  if (!test.bug) return sinceFirst;
  const patched = await session.experiment(test, { commit, purpose: 'patch', patched: true });
  const isPlainlyTheBug = patched.message === PATCH_DOES_NOT_APPLY && isSpecific(test.bug.signature);
  if (patched.outcome === 'pass' || isPlainlyTheBug) return sinceFirst;
  const reason =
    "The test fails at the first commit too, but the fix's patch does not cure it there, so the cause may be another.";
  return { ...answer, reason };
}

/** The test cannot run below its oldest failure. That commit may have added the buggy code, or only a name that the test uses. */
async function explainSkipBoundary(
  { context, session, test }: SearchedTest,
  failure: Node,
): Promise<Partial<Answer>> {
  const commit = idOf(session.space.graph, failure);
  const [parent = '', ...otherParents] = context.history.get(commit)?.parents ?? [];
  const { stage = 'run', message = '', lacksApi } = test.judgementAt(parent) ?? {};
  if (otherParents.length > 0 || !['checkout', 'test-build', 'run'].includes(stage)) return {};
  const boundary = await inspectSkipBoundary(context, test, parent, commit);
  // Where names have changed, code that looks new may be old code under one more new name.
  const isRenamed = session.renames.length > 0 || renamesIn(boundary.blocks, boundary.newNames).length > 0;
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

function atLeastSince(searched: SearchedTest, failure: Node): Answer {
  const { session, test } = searched;
  const { graph } = session.space;
  const { store } = searched.context;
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
      : describeObstacles(searched, parents),
  };
}
