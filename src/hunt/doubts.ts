import { changedFiles } from '../git/diff.js';
import { idOf, lineage, membersOf, type Node, parentsOf } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';

const LEAST_SQUASHED_FILES = 5;
const MOST_SQUASH_SOURCES = 20;

/** A commit that only copied the bug to another branch did not introduce it. */
export async function withoutBackports(pursuit: Pursuit, boundaries: readonly Node[]): Promise<Node[]> {
  const { graph, twins } = pursuit.terrain;
  const originals: Node[] = [];
  for (const node of boundaries) {
    const others = boundaries.filter((other) => other !== node);
    const afterOthers = lineage(graph, others);
    const versions = (twins.get(idOf(graph, node)) ?? []).flatMap((id) => graph.nodeOf.get(id) ?? []);
    const isCherryPick = versions.some((twin) =>
      others.includes(twin) ? timeOf(pursuit, twin) < timeOf(pursuit, node) : afterOthers[twin],
    );
    if (!isCherryPick && !(await isSquashOf(pursuit, node, membersOf(afterOthers)))) originals.push(node);
  }
  return originals.length > 0 ? originals : [...boundaries];
}

/** A merge that lost its second parent: a large commit that is much nearer to another branch than to its own. */
async function isSquashOf(pursuit: Pursuit, node: Node, branch: readonly Node[]): Promise<boolean> {
  const { graph } = pursuit.terrain;
  const [parent] = parentsOf(graph, node);
  const earlier = branch
    .filter((other) => timeOf(pursuit, other) < timeOf(pursuit, node))
    .sort((a, b) => timeOf(pursuit, b) - timeOf(pursuit, a));
  if (parent === undefined || earlier.length === 0) return false;
  const distanceFrom = async (other: Node): Promise<number> =>
    (await changedFiles(pursuit.theCase.store, { base: idOf(graph, other), fix: idOf(graph, node) })).length;
  const [own = 0, ...others] = await Promise.all(
    [parent, ...earlier.slice(0, MOST_SQUASH_SOURCES)].map(distanceFrom),
  );
  return own >= LEAST_SQUASHED_FILES && Math.min(...others) < own / 2;
}

function timeOf({ theCase, terrain }: Pursuit, node: Node): number {
  return Date.parse(theCase.history.get(idOf(terrain.graph, node))?.date ?? '');
}

/**
 * A commit and its parents are not always run alike. Where they were not, this runs them alike, and
 * resolves with the reason if the difference then turns out not to be the commit's doing.
 */
export async function doubtAbout(pursuit: Pursuit, trail: Trail, node: Node): Promise<string | undefined> {
  const { graph } = pursuit.terrain;
  const commit = idOf(graph, node);
  const own = pursuit.treatmentAt(commit);
  for (const parent of parentsOf(graph, node).map((id) => idOf(graph, id))) {
    const theirs = pursuit.treatmentAt(parent);
    if (theirs && theirs.form !== own?.form) {
      const { outcome } = await pursuit.trial(trail, { commit, purpose: 'drift', form: theirs.form });
      if (outcome === 'pass' || (theirs.provesOnlyPass && outcome !== 'fail')) {
        return 'Its parent passes only with alterations under which this commit does not show the bug either.';
      }
    }
    const [asOf, parentAsOf] = [own?.resolvedAsOf, theirs?.resolvedAsOf];
    if (asOf && parentAsOf && asOf !== parentAsOf) {
      const { outcome } = await pursuit.trial(trail, { commit: parent, purpose: 'drift', asOf });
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
