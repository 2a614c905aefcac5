/** What the trusted side knows about where a report is shown. None of it comes from the result. */
export interface Place {
  /** Such as `https://github.com/owner/name`. */
  repositoryUrl: string;
  runUrl?: string;
  /** The pull request that brought each commit in, where known. */
  pullRequests?: ReadonlyMap<string, number>;
  /** The result was computed by a fork's code, which could have forged it. */
  fromFork?: boolean;
}

export function commitLink(id: string, place: Place): string {
  return `[\`${id.slice(0, 7)}\`](${place.repositoryUrl}/commit/${id})`;
}

export function commitAndPullRequestLinks(id: string, place: Place): string {
  const number = place.pullRequests?.get(id);
  const pullRequest = number === undefined ? '' : ` ([#${number}](${place.repositoryUrl}/pull/${number}))`;
  return commitLink(id, place) + pullRequest;
}
