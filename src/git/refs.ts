import { askGit, splitOutput } from './run-git.js';
import type { Store } from './store.js';

export interface Ref {
  name: string;
  commit: string;
}

export interface Refs {
  /** Oldest first. */
  tags: Ref[];
  branches: Ref[];
}

const FORMAT = '--format=%(refname) %(objecttype) %(objectname) %(*objecttype) %(*objectname)';
const MAX_FETCHED_BRANCHES = 50;

/**
 * The tags, and the branches that `isWanted`. A shallow clone has hardly any, so its remote's are fetched
 * into the store. Resolves with a note for the user when that fetch fails.
 */
export async function readRefs(
  store: Store,
  isWanted: (branch: string) => boolean,
  signal: AbortSignal,
): Promise<Refs | string> {
  const isPartial = store.clone.shallowEdges.length > 0;
  if (isPartial) {
    const listing = await store.askRemote(['ls-remote', '--heads'], [], signal);
    const branches = [...(listing.output ?? '').matchAll(/\trefs\/heads\/(.+)/g)].map(
      ([, name = '']) => name,
    );
    const wanted = branches.filter(isWanted).slice(-MAX_FETCHED_BRANCHES);
    const specs = ['tags/*', ...wanted.map((name) => `heads/${name}`)].map(
      (ref) => `+refs/${ref}:refs/${ref}`,
    );
    const { problem } = listing.problem
      ? listing
      : await store.askRemote(['fetch', '--no-tags'], specs, signal);
    if (problem) return `Affected releases are not listed, because the tags could not be fetched: ${problem}`;
  }
  const folder = isPartial ? store.gitDir : store.clone.root;
  const under = async (prefix: string): Promise<Ref[]> => {
    const oldestFirst = ['--sort=version:refname', '--sort=creatordate'];
    const lines = await askGit(folder, ['for-each-ref', ...oldestFirst, FORMAT, prefix]);
    return splitOutput(lines).flatMap((line) => {
      const commit = / commit (\w+)/.exec(line)?.[1];
      return commit ? [{ name: line.slice(prefix.length, line.indexOf(' ')), commit }] : [];
    });
  };
  const [tags, local, remote] = await Promise.all([
    under('refs/tags/'),
    under('refs/heads/'),
    under('refs/remotes/origin/'),
  ]);
  // Where both have a branch, the remote's wins, because that is the one that gets released.
  const branches = new Map([...local, ...remote].map((ref) => [ref.name, ref]));
  return { tags, branches: [...branches.values()].filter(({ name }) => isWanted(name)) };
}
