import { listTree } from '../../git/history.js';
import type { Store } from '../../git/store.js';
import { digestOf } from '../../process/disk-cache.js';

/** Finds commits that are equal in every relevant file, so that the outcome of one can stand for the other. */
export class EquivalentCommits {
  private readonly digests = new Map<string, Promise<string>>();

  constructor(
    private readonly store: Store,
    private readonly isRelevant: (path: string) => boolean,
  ) {}

  async firstLike(commit: string, others: readonly string[]): Promise<string | undefined> {
    const [own, ...theirs] = await Promise.all([commit, ...others].map((one) => this.digestAt(one)));
    return others[theirs.indexOf(own as string)];
  }

  private digestAt(commit: string): Promise<string> {
    const digest =
      this.digests.get(commit) ??
      listTree(this.store, commit).then((files) =>
        digestOf([...files].filter(([path]) => this.isRelevant(path))),
      );
    this.digests.set(commit, digest);
    return digest;
  }
}
