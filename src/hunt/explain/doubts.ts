import { changedFiles } from '../../git/diff.js';
import { idOf, membersOf, type Node, parentsOf, withDescendants } from '../../search/graph.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';

const MIN_SQUASHED_FILES = 5;
const MAX_SQUASH_SOURCES = 20;

/** A commit that only copied the bug to another branch did not introduce it. */
export async function withoutBackports(session: BisectSession, boundaries: readonly Node[]): Promise<Node[]> {
  const { graph, cherryPicks } = session.space;
  const originals: Node[] = [];
  for (const node of boundaries) {
    const others = boundaries.filter((other) => other !== node);
    const afterOthers = withDescendants(graph, others);
    const versions = (cherryPicks.get(idOf(graph, node)) ?? []).flatMap((id) => graph.nodeOf.get(id) ?? []);
    const isCherryPick = versions.some((cherryPick) =>
      others.includes(cherryPick)
        ? timeOf(session, cherryPick) < timeOf(session, node)
        : afterOthers[cherryPick],
    );
    if (!isCherryPick && !(await isSquashOf(session, node, membersOf(afterOthers)))) originals.push(node);
  }
  return originals.length > 0 ? originals : [...boundaries];
}

/** A merge that lost its second parent: a large commit that is much nearer to another branch than to its own. */
async function isSquashOf(session: BisectSession, node: Node, branch: readonly Node[]): Promise<boolean> {
  const { graph } = session.space;
  const [parent] = parentsOf(graph, node);
  const earlier = branch
    .filter((other) => timeOf(session, other) < timeOf(session, node))
    .sort((a, b) => timeOf(session, b) - timeOf(session, a));
  if (parent === undefined || earlier.length === 0) return false;
  const distanceFrom = async (other: Node): Promise<number> =>
    (await changedFiles(session.context.store, { base: idOf(graph, other), fix: idOf(graph, node) })).length;
  const [own = 0, ...others] = await Promise.all(
    [parent, ...earlier.slice(0, MAX_SQUASH_SOURCES)].map(distanceFrom),
  );
  return own >= MIN_SQUASHED_FILES && Math.min(...others) < own / 2;
}

function timeOf({ context, space }: BisectSession, node: Node): number {
  return Date.parse(context.history.get(idOf(space.graph, node))?.date ?? '');
}

/**
 * A commit and its parents are not always run alike. Where they were not, this runs them alike, and
 * resolves with the reason if the difference then turns out not to be the commit's doing.
 */
export async function doubtAbout(
  session: BisectSession,
  test: TestHistory,
  node: Node,
): Promise<string | undefined> {
  const { graph } = session.space;
  const commit = idOf(graph, node);
  const own = session.recipeAt(commit);
  for (const parent of parentsOf(graph, node).map((id) => idOf(graph, id))) {
    const theirs = session.recipeAt(parent);
    if (theirs && theirs.variant !== own?.variant) {
      const { outcome } = await session.trial(test, { commit, purpose: 'drift', form: theirs.variant });
      if (outcome === 'pass' || (theirs.provesOnlyPass && outcome !== 'fail')) {
        return 'Its parent passes only with alterations under which this commit does not show the bug either.';
      }
    }
    const [asOf, parentAsOf] = [own?.resolvedAsOf, theirs?.resolvedAsOf];
    if (asOf && parentAsOf && asOf !== parentAsOf) {
      const { outcome } = await session.trial(test, { commit: parent, purpose: 'drift', asOf });
      if (outcome === 'fail' || outcome === 'fail-differently') {
        return (
          'Its parent passes only with the dependency versions of its own day. There is no lockfile, so the ' +
          'cause is probably a release of a dependency, and no commit here.'
        );
      }
    }
  }
  return undefined;
}
