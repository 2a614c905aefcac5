import { idOf, lineage, type Node, parentsOf } from '../search/graph.js';
import type { Pursuit } from './pursuit.js';
import type { Trail } from './trail.js';

/** A commit that only copied the bug to another branch did not introduce it. */
export function withoutBackports({ terrain, theCase }: Pursuit, boundaries: readonly Node[]): Node[] {
  const { graph, twins } = terrain;
  const timeOf = (node: Node): number => Date.parse(theCase.history.get(idOf(graph, node))?.date ?? '');
  const originals = boundaries.filter((node) => {
    const others = boundaries.filter((other) => other !== node);
    const afterOthers = lineage(graph, others);
    const versions = (twins.get(idOf(graph, node)) ?? []).flatMap((id) => graph.nodeOf.get(id) ?? []);
    return !versions.some((twin) =>
      others.includes(twin) ? timeOf(twin) < timeOf(node) : afterOthers[twin],
    );
  });
  return originals.length > 0 ? originals : [...boundaries];
}

/**
 * A commit and its parents are not always run alike. Where they were not, this runs them alike, and
 * resolves with the reason if the difference then turns out not to be the commit's doing.
 */
export async function doubtAbout(pursuit: Pursuit, trail: Trail, node: Node): Promise<string | undefined> {
  const { graph } = pursuit.terrain;
  const commit = idOf(graph, node);
  const own = pursuit.recipeAt(commit);
  for (const parent of parentsOf(graph, node).map((id) => idOf(graph, id))) {
    const theirs = pursuit.recipeAt(parent);
    if (theirs && theirs.form !== own?.form) {
      const { outcome } = await pursuit.trial(trail, { commit, purpose: 'drift', form: theirs.form });
      if (outcome === 'pass' || (theirs.provesOnlyPass && outcome !== 'fail')) {
        return 'Its parent passes only with alterations under which this commit does not show the bug either.';
      }
    }
    const [asOf, parentAsOf] = [own?.install?.resolvedAsOf, theirs?.install?.resolvedAsOf];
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
