import type { Api } from './api.js';

export async function defaultBranch(api: Api): Promise<string> {
  const { data } = await api.retrying(() => api.octokit.repos.get(api.repository));
  return data.default_branch;
}

/** The full id of a commit, branch or tag. Commits of forks resolve too. */
export async function resolveRevision(api: Api, ref: string): Promise<string | undefined> {
  const reply = await api.lookUp([404, 422], () =>
    api.octokit.repos.getCommit({ ...api.repository, ref, per_page: 1 }),
  );
  return reply?.data.sha;
}

/** Whether `commit` is `tip` or one of its ancestors. */
export async function isInHistoryOf(api: Api, commit: string, tip: string): Promise<boolean> {
  if (commit === tip) return true;
  const query = { ...api.repository, basehead: `${tip}...${commit}`, per_page: 1 };
  const reply = await api.lookUp([404], () => api.octokit.repos.compareCommitsWithBasehead(query));
  return reply?.data.status === 'behind' || reply?.data.status === 'identical';
}

export async function isBranchHead(api: Api, commit: string): Promise<boolean> {
  const query = { ...api.repository, commit_sha: commit };
  const reply = await api.lookUp([409, 422], () => api.octokit.repos.listBranchesForHeadCommit(query));
  return (reply?.data.length ?? 0) > 0;
}

export async function canWrite(api: Api, username: string): Promise<boolean> {
  const reply = await api.lookUp([404], () =>
    api.octokit.repos.getCollaboratorPermissionLevel({ ...api.repository, username }),
  );
  return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
}

/** A file of the default branch, for jobs that have no checkout. */
export async function readDefaultBranchFile(api: Api, path: string): Promise<string | undefined> {
  const reply = await api.lookUp([404], () => api.octokit.repos.getContent({ ...api.repository, path }));
  return reply && 'content' in reply.data ? Buffer.from(reply.data.content, 'base64').toString() : undefined;
}
