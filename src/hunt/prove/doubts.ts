import { changedFiles } from '../../git/diff.js';
import { idOf, membersOf, type Node, parentsOf, withDescendants } from '../../search/graph.js';
import type { SearchedTest } from './searched-test.js';

const MIN_SQUASHED_FILES = 5;
const MAX_SQUASH_SOURCES = 20;

/** A commit that only copied the bug to another branch did not introduce it. */
export async function withoutBackports(searched: SearchedTest, boundaries: readonly Node[]): Promise<Node[]> {
  const { graph, cherryPicks } = searched.session.space;
  const originals: Node[] = [];
  for (const node of boundaries) {
    const others = boundaries.filter((other) => other !== node);
    const afterOthers = withDescendants(graph, others);
    const versions = (cherryPicks.get(idOf(graph, node)) ?? []).flatMap((id) => graph.nodeOf.get(id) ?? []);
    const isCherryPick = versions.some((copy) =>
      others.includes(copy) ? timeOf(searched, copy) < timeOf(searched, node) : afterOthers[copy],
    );
    if (!isCherryPick && !(await isSquashOf(searched, node, membersOf(afterOthers)))) originals.push(node);
  }
  return originals.length > 0 ? originals : [...boundaries];
}

/** Tells a squash merge: a large commit whose files differ far less from a commit of the other branch than from its parent. */
async function isSquashOf(searched: SearchedTest, node: Node, branch: readonly Node[]): Promise<boolean> {
  const { graph } = searched.session.space;
  const [parent] = parentsOf(graph, node);
  const earlier = branch
    .filter((other) => timeOf(searched, other) < timeOf(searched, node))
    .sort((a, b) => timeOf(searched, b) - timeOf(searched, a));
  if (parent === undefined || earlier.length === 0) return false;
  const distanceFrom = async (other: Node): Promise<number> =>
    (await changedFiles(searched.context.store, { base: idOf(graph, other), fix: idOf(graph, node) })).length;
  const [own = 0, ...others] = await Promise.all(
    [parent, ...earlier.slice(0, MAX_SQUASH_SOURCES)].map(distanceFrom),
  );
  return own >= MIN_SQUASHED_FILES && Math.min(...others) < own / 2;
}

function timeOf({ context, session }: SearchedTest, node: Node): number {
  return Date.parse(context.history.get(idOf(session.space.graph, node))?.date ?? '');
}

/**
 * A commit and its parent may have run with different variants or dependency versions. If so, this runs both
 * the same way, and resolves with the reason if the commit is then no longer what makes the test fail.
 */
export async function doubtAbout({ session, test }: SearchedTest, node: Node): Promise<string | undefined> {
  const { graph } = session.space;
  const commit = idOf(graph, node);
  const own = session.recipeAt(commit);
  for (const parent of parentsOf(graph, node).map((id) => idOf(graph, id))) {
    const theirs = session.recipeAt(parent);
    if (theirs && theirs.variant !== own?.variant) {
      const { outcome } = await session.experiment(test, {
        commit,
        purpose: 'drift',
        variant: theirs.variant,
      });
      if (outcome === 'pass' || (theirs.provesOnlyPass && outcome !== 'fail')) {
        return 'Its parent passes only with alterations under which this commit does not show the bug either.';
      }
      const inTurn = { commit: parent, purpose: 'drift', variant: own?.variant } as const;
      if (outcome === 'untestable' && (await session.experiment(test, inTurn)).outcome === 'fail')
        return 'It shows the bug only with alterations under which its parent shows it too.';
    }
    if (theirs?.variant === own?.variant && theirs?.toolchain !== own?.toolchain)
      return 'Its parent passes, but was built with another toolchain, which may be the cause.';
    const [asOf, parentAsOf] = [own?.resolvedAsOf, theirs?.resolvedAsOf];
    if (asOf && parentAsOf && asOf !== parentAsOf) {
      const { outcome } = await session.experiment(test, { commit: parent, purpose: 'drift', asOf });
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
