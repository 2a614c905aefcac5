/** What a report needs for its links. It comes from GitHub and never from the result, which a fork could forge. */
export interface LinkContext {
  /** Such as `https://github.com/owner/name`. */
  repositoryUrl: string;
  runUrl?: string;
  /** How npm names the repository and ref that this Action came from, where that is known. */
  ownPackage?: string | undefined;
  /** The pull request that brought each commit in, where known. */
  pullRequests?: ReadonlyMap<string, number>;
  /** The result was computed by a fork's code, which could have forged it. */
  fromFork?: boolean;
}

export function commitLink(id: string, place: LinkContext): string {
  return `[\`${id.slice(0, 7)}\`](${place.repositoryUrl}/commit/${id})`;
}

export function commitAndPullRequestLinks(id: string, place: LinkContext): string {
  const number = place.pullRequests?.get(id);
  const pullRequest = number === undefined ? '' : ` ([#${number}](${place.repositoryUrl}/pull/${number}))`;
  return commitLink(id, place) + pullRequest;
}
