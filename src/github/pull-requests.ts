import type { Api } from './api.js';
import { isInHistoryOf } from './repository.js';

export interface PullRequest {
  number: number;
  head: string;
  base: string;
  title: string;
  labels: string[];
  isOpen: boolean;
  /** Undefined when the fork was deleted. */
  headRepositoryId?: number;
  fromFork: boolean;
  merged: boolean;
}

/** What event payloads and API replies have in common. */
export interface PullRequestData {
  number: number;
  title?: string;
  state?: string;
  merged_at?: string | null;
  labels: { name?: string }[];
  head: { sha: string; repo: { id: number } | null };
  base: { sha: string; repo: { id: number } };
}

const MAX_PAGES_OF_CLOSED = 10;

export function toPullRequest({
  number,
  title = '',
  state,
  merged_at,
  labels,
  head,
  base,
}: PullRequestData): PullRequest {
  return {
    number,
    title,
    isOpen: state !== 'closed',
    head: head.sha,
    base: base.sha,
    labels: labels.flatMap((label) => label.name ?? []),
    headRepositoryId: head.repo?.id,
    fromFork: head.repo?.id !== base.repo.id,
    merged: Boolean(merged_at),
  };
}

export async function getPullRequest(api: Api, number: number): Promise<PullRequest | undefined> {
  const reply = await api.lookUp([404], () =>
    api.octokit.pulls.get({ ...api.repository, pull_number: number }),
  );
  return reply && toPullRequest(reply.data);
}

/** The open or merged pull requests whose head is exactly this commit of this repository's branch. */
export async function pullRequestsWithHead(
  api: Api,
  head: { owner: string; branch: string; repositoryId: number; commit: string },
): Promise<PullRequest[]> {
  const query = {
    ...api.repository,
    state: 'all',
    head: `${head.owner}:${head.branch}`,
    per_page: 100,
  } as const;
  const listed = await api.retrying(() => api.octokit.paginate(api.octokit.pulls.list, query));
  return listed
    .map(toPullRequest)
    .filter((pull) => pull.isOpen || pull.merged)
    .filter((pull) => pull.head === head.commit && pull.headRepositoryId === head.repositoryId);
}

/** The merged pull request that brought a commit in, or else an open one that ends with it. */
export async function pullRequestOfCommit(api: Api, commit: string): Promise<PullRequest | undefined> {
  const query = { ...api.repository, commit_sha: commit, per_page: 100 };
  const reply = await api.lookUp([403, 404, 409, 422], () =>
    api.octokit.repos.listPullRequestsAssociatedWithCommit(query),
  );
  const pulls = reply?.data.map(toPullRequest) ?? [];
  return pulls.find((pull) => pull.merged) ?? pulls.find((pull) => pull.head === commit);
}

/** The commits that labelled pull requests were merged as, newest pull request first. */
export async function mergedFixes(
  api: Api,
  wanted: { isFix: (pull: PullRequest) => boolean; branch: string; head: string; most: number },
): Promise<string[]> {
  const commits: string[] = [];
  for (let page = 1; page <= MAX_PAGES_OF_CLOSED; page += 1) {
    const query = { ...api.repository, state: 'closed', base: wanted.branch, per_page: 100, page } as const;
    const reply = await api.retrying(() => api.octokit.pulls.list(query));
    for (const pull of reply.data.map(toPullRequest)) {
      if (!pull.merged || !wanted.isFix(pull)) continue;
      const commit = await mergedAs(api, pull.number);
      // Shards start at different times, and must all leave out what was merged after `head`.
      if (!commit || !(await isInHistoryOf(api, commit, wanted.head))) continue;
      if (commits.push(commit) >= wanted.most) return commits;
    }
    if (!reply.headers.link?.includes('rel="next"')) break;
  }
  return commits;
}

// API version 2026-03-10 has no `merge_commit_sha`, but the `merged` event still names the commit.
async function mergedAs(api: Api, number: number): Promise<string | undefined> {
  const query = { ...api.repository, issue_number: number, per_page: 100 };
  const events = await api.retrying(() => api.octokit.paginate(api.octokit.issues.listEvents, query));
  return events.find(({ event }) => event === 'merged')?.commit_id ?? undefined;
}
