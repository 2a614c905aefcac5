import type { HuntContext } from '../../context/context.js';
import { mergeBase } from '../../git/history.js';
import type { Finding } from '../../model/result.js';
import { idOf, type Node, parentsOf } from '../../search/graph.js';
import { type Conclusion, conclude } from '../../search/search.js';
import { emptyFinding, shortId } from '../../verdict/findings.js';
import { bisect } from '../bisect/bisect.js';
import { searchStateOf, spaceOfFix } from '../bisect/search-space.js';
import { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
import type { SearchedTest } from '../prove/searched-test.js';
import { type Answer, findingOf } from './finding.js';
import { describeObstacles, distinctObstacles } from './obstacles.js';

type Search = SearchedTest & { context: HuntContext; session: BisectSession };

/** Finds the commit where a test passes and whose parents show its bug. The session's space must be reversed. */
export async function findFixOf(search: Search): Promise<Finding> {
  const { context, session, test } = search;
  const { head, fix } = context.change;
  if (!test.fix)
    return emptyFinding('unusable', [test], `It fails at ${shortId(head)} too, so nothing has fixed it.`);
  const result = await bisect(session, test, async () => false);
  if (result.kind === 'unreliable') return result.finding;
  if (result.kind !== 'boundary') return findingOf(search, unconfirmed(search, result), true);

  const { graph } = session.space;
  const [first] = result.commits as [Node];
  if (idOf(graph, first) === fix && fix !== head)
    return emptyFinding('unusable', [test], 'It passes only with the uncommitted changes.');
  const onBranch = await searchOfMergedBranch(search, first);
  if (onBranch) return { ...(await findFixOf(onBranch)), mergedBy: idOf(graph, first) };
  const roles: Answer['roles'] = [
    ['first-pass', result.commits],
    ['parent', [...new Set(result.commits.flatMap((node) => parentsOf(graph, node)))]],
  ];
  return findingOf(search, { verdict: 'fixed-by', commits: result.commits, roles }, true);
}

/** What can be said when the search is cut short. */
export function fixSoFar(searched: SearchedTest, reason: string): Finding {
  const conclusion = conclude(searchStateOf(searched.test, searched.session.space));
  return findingOf(searched, { ...unconfirmed(searched, conclusion), reason }, false);
}

function unconfirmed(searched: SearchedTest, conclusion: Conclusion): Answer {
  if (conclusion.kind !== 'range') {
    const commits = conclusion.kind === 'boundary' ? conclusion.commits : [conclusion.failure];
    return { verdict: 'candidates', commits, roles: [['first-pass', commits]] };
  }
  const obstacles = distinctObstacles(searched, conclusion.blocked);
  return {
    verdict: 'candidates',
    commits: conclusion.commits,
    roles: [
      ['first-pass', conclusion.failures],
      ['obstacle', obstacles],
    ],
    reason: describeObstacles(searched, obstacles),
  };
}

/** A merge may have brought the fix from a branch that left before the bad commit, and had the bug too. */
async function searchOfMergedBranch(
  { context, session, test }: Search,
  node: Node,
): Promise<Search | undefined> {
  const { graph } = session.space;
  const parents = context.history.get(idOf(graph, node))?.parents ?? [];
  const inside = parents.find((parent) => graph.nodeOf.has(parent)) as string;
  for (const tip of parents.filter((parent) => !graph.nodeOf.has(parent))) {
    const fork = await mergeBase(context.store, inside, tip);
    if (!fork || fork === tip) continue;
    const space = await spaceOfFix(context, session.suite.probers.suite, fork, tip);
    const below = new BisectSession(context, session.suite, space, [test]);
    const own = below.tests[0] as TestHistory;
    await below.observe([tip, fork], 'search');
    if (own.outcomeAt(tip) === 'pass' && own.outcomeAt(fork) === 'fail')
      return { context, session: below, test: own };
  }
  return undefined;
}
