import { DEEPEN_ADVICE } from '../../context/change.js';
import type { Finding } from '../../model/result.js';
import { firstLine } from '../../model/text.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { conclude } from '../../search/search.js';
import { shortId } from '../../verdict/findings.js';
import { searchStateOf } from '../bisect/search-space.js';
import type { Candidates, Proof } from '../prove/prove.js';
import type { SearchedTest } from '../prove/searched-test.js';
import { withheldCure } from '../select/cannot-run.js';
import { type Answer, findingOf } from './finding.js';
import { describeObstacles, distinctObstacles } from './obstacles.js';

/** Turns what was proved into a finding. */
export function explain(searched: SearchedTest, proof: Proof): Finding {
  if (proof.kind === 'unreliable') return proof.finding;
  if (proof.kind === 'range') return findingOf(searched, candidates(searched, proof), true);
  if (proof.kind === 'never-passed') return withoutPass(searched, proof.failure, true);
  const { verdict, commits, reason, checks, writtenIn } = proof;
  const answer =
    verdict === 'culprit' ? culprit(searched, commits) : atLeastSince(searched, commits[0] as Node);
  const obstacle = verdict === 'at-least-since' ? answer.reason : undefined;
  const reasons = [reason, obstacle].filter(Boolean).join(' ');
  return findingOf(searched, { ...answer, verdict, reason: reasons, checks, writtenIn }, true);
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
  const { script } = context.project;
  const reason =
    `It ${script ? '' : 'has no fix, and '}fails as far back as ${oldest}: ${message}. ${obstacle}`.trim();
  const cure =
    withheldCure(context, session.suite.probers.suite, message) ??
    (script
      ? 'Check that it exits with 0 when the bug is absent, and name a revision where it does with --good.'
      : 'Commit a fix that makes it pass, and run firstfail on that.');
  return { ...findingOf(searched, { verdict: 'unusable', commits: [], roles, reason }, complete), cure };
}

function culprit({ session }: SearchedTest, commits: Node[]): Answer {
  const parents = commits.flatMap((node) => parentsOf(session.space.graph, node));
  const roles: Answer['roles'] = [
    ['culprit', commits],
    ['parent', [...new Set(parents)]],
  ];
  return { verdict: 'culprit', commits, roles };
}

function candidates(searched: SearchedTest, range: Candidates): Answer {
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
    reason: range.reason ?? describeObstacles(searched, obstacles),
  };
}

function atLeastSince(searched: SearchedTest, failure: Node): Answer {
  const { session, test } = searched;
  const { graph } = session.space;
  const { store } = searched.context;
  const parents = parentsOf(graph, failure).filter((node) => test.judgementAt(idOf(graph, node)));
  const blocked = parents.filter((node) => !test.isClearAt(idOf(graph, node)));
  const isEdge = store.shallowEdges.includes(idOf(graph, failure));
  return {
    verdict: 'at-least-since',
    commits: [failure],
    roles: [
      ['oldest-failure', [failure]],
      ['obstacle', blocked],
    ],
    reason: isEdge
      ? `The clone is shallow and ends here (${store.fetchProblem}). ${DEEPEN_ADVICE}`
      : describeObstacles(searched, blocked),
  };
}
