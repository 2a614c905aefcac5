import type { Finding } from '../model/result.js';
import { mentions } from '../model/text.js';
import { idOf, type Node, parentsOf } from '../search/graph.js';
import { type Conclusion, conclude } from '../search/search.js';
import { renamesIn } from '../verdict/origins.js';
import { isSpecific } from '../verdict/signature.js';
import { featureBornAt } from './birth.js';
import { DEEPEN_ADVICE } from './change.js';
import { doubtAbout, withoutBackports } from './doubts.js';
import { type Answer, findingOf } from './finding-of.js';
import { shortId } from './findings.js';
import { describeObstacles, unlikeObstacles } from './obstacles.js';
import type { Pursuit } from './pursuit.js';
import { searchStateOf } from './terrain.js';
import type { Trail } from './trail.js';
import { PATCH_DOES_NOT_APPLY } from './transplant-into.js';
import { inspectWall } from './wall.js';

type Range = Extract<Conclusion, { kind: 'range' }>;

// These stand in the message about any missing name.
const COMPILER_WORD = /^(?:class|method|variable|function|module|package|type|name|field|object)$/;

/** Turns a confirmed conclusion into a finding, after the trials that decide how much it may claim. */
export async function answerOf(pursuit: Pursuit, trail: Trail, conclusion: Conclusion): Promise<Finding> {
  const answer =
    conclusion.kind === 'boundary'
      ? await culprit(pursuit, trail, conclusion.commits)
      : conclusion.kind === 'range'
        ? ((await culpritByPatch(pursuit, trail, conclusion)) ?? candidates(pursuit, trail, conclusion))
        : await neverPassed(pursuit, trail, conclusion.failure);
  return findingOf(pursuit, trail, answer, true);
}

/** What can be said when the search is cut short. Nothing is confirmed, so nothing is called a culprit. */
export function answerSoFar(pursuit: Pursuit, trail: Trail, reason: string): Finding {
  const conclusion = conclude(searchStateOf(trail, pursuit.terrain));
  const answer: Answer =
    conclusion.kind === 'boundary'
      ? {
          verdict: 'candidates',
          commits: conclusion.commits,
          roles: [['oldest-failure', conclusion.commits]],
        }
      : conclusion.kind === 'range'
        ? candidates(pursuit, trail, conclusion)
        : atLeastSince(pursuit, trail, conclusion.failure);
  return findingOf(pursuit, trail, { ...answer, reason }, false);
}

async function culprit(pursuit: Pursuit, trail: Trail, boundaries: Node[]): Promise<Answer> {
  const { graph } = pursuit.terrain;
  const commits = await withoutBackports(pursuit, boundaries);
  for (const node of commits) {
    const reason = await doubtAbout(pursuit, trail, node);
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
async function culpritByPatch(pursuit: Pursuit, trail: Trail, range: Range): Promise<Answer | undefined> {
  if (!trail.fix || trail.passesNeeded > 1) return undefined;
  for (const node of range.firstFailures) {
    const commit = idOf(pursuit.terrain.graph, node);
    if (trail.judgementsAt(commit).some(({ outcome }) => outcome !== 'fail-differently')) continue;
    if ((await pursuit.trial(trail, { commit, purpose: 'patch', patched: true })).outcome !== 'pass')
      continue;
    const reason =
      "The test fails there with another symptom, and passes once the fix's patch is applied there.";
    return { reason, ...(await culprit(pursuit, trail, [node])) };
  }
  return undefined;
}

function candidates(pursuit: Pursuit, trail: Trail, range: Range): Answer {
  const blocked = new Set(range.blocked);
  const obstacles = unlikeObstacles(
    pursuit,
    trail,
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
    reason: describeObstacles(pursuit, trail, obstacles),
  };
}

async function neverPassed(pursuit: Pursuit, trail: Trail, failure: Node): Promise<Answer> {
  const { graph } = pursuit.terrain;
  const commit = idOf(graph, failure);
  const answer = atLeastSince(pursuit, trail, failure);
  if (parentsOf(graph, failure).length > 0)
    return { ...answer, ...(await explainWall(pursuit, trail, failure)) };
  if (pursuit.theCase.store.shallowEdges.includes(commit)) return answer;

  const sinceFirst: Answer = { verdict: 'since-first-commit', commits: [failure], roles: answer.roles };
  if (!trail.fix || !trail.bug) return sinceFirst;
  const patched = await pursuit.trial(trail, { commit, purpose: 'patch', patched: true });
  const speaksForItself = patched.message === PATCH_DOES_NOT_APPLY && isSpecific(trail.bug.signature);
  if (patched.outcome === 'pass' || speaksForItself) return sinceFirst;
  const reason =
    "The test fails at the first commit too, but the fix's patch does not cure it there, so the cause may be another.";
  return { ...answer, reason };
}

/** Below the oldest failure the test may lack the feature itself, or only something that it leans on. */
async function explainWall(pursuit: Pursuit, trail: Trail, failure: Node): Promise<Partial<Answer>> {
  const { theCase, terrain, prober } = pursuit;
  const commit = idOf(terrain.graph, failure);
  const [parent = '', ...otherParents] = theCase.history.get(commit)?.parents ?? [];
  const { stage = 'run', message = '', lacksApi } = trail.judgementAt(parent) ?? {};
  if (otherParents.length > 0 || !['checkout', 'test-build', 'run'].includes(stage)) return {};
  const wall = await inspectWall(theCase, trail, parent, commit);
  // Under older names, the test is too far from itself to tell a birth from one more rename.
  const isRenamed = prober.renames.length > 0 || renamesIn(wall.blocks, wall.newNames).length > 0;
  const feature = isRenamed ? undefined : await featureBornAt(theCase, trail, wall);
  if (feature) {
    const reason = `It adds \`${feature}\` with the lines that the fix repairs, and no older commit was seen to pass.`;
    return { verdict: 'born-with-feature', reason };
  }
  const missing = wall.newNames.find((name) => !COMPILER_WORD.test(name) && mentions(message, name));
  if (!missing || !(lacksApi || stage === 'test-build')) return {};
  return {
    reason: `The test uses \`${missing}\`, which ${shortId(commit)} added, so the bug may be older. Without \`${missing}\` the test could go further back.`,
  };
}

function atLeastSince(pursuit: Pursuit, trail: Trail, failure: Node): Answer {
  const { graph } = pursuit.terrain;
  const { store } = pursuit.theCase;
  const parents = parentsOf(graph, failure).filter((node) => trail.judgementAt(idOf(graph, node)));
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
      : describeObstacles(pursuit, trail, parents),
  };
}
