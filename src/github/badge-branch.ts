import type { Api } from './api.js';
import { ignoringStatuses, statusOf } from './failures.js';
import { isInHistoryOf } from './repository.js';

export interface BadgeUpdate {
  branch: string;
  /** The commit whose history was surveyed. */
  head: string;
  /** Path to content. Written unless the branch already shows a survey of a newer commit. */
  current: Record<string, string>;
  /** Always written, under paths that no other run uses. */
  archived: Record<string, string>;
}

const MAX_RACES = 8;
const SHOWN_HEAD = /^Badge-Head: ([0-9a-f]+)$/m;

/**
 * Commits to the badge's branch, starting it with no parent if need be. The branch is never forced:
 * when another run gets there first, the commit is made again on top of that run's.
 */
export async function updateBadgeBranch(api: Api, update: BadgeUpdate): Promise<'shown' | 'archived'> {
  for (let races = 0; ; races += 1) {
    const tip = await api.retrying(() => readTip(api, update.branch));
    const newer =
      tip?.head !== undefined &&
      tip.head !== update.head &&
      (await isInHistoryOf(api, update.head, tip.head));
    const files = newer ? update.archived : { ...update.current, ...update.archived };
    const message = `Survey ${update.head.slice(0, 7)}\n\nBadge-Head: ${newer ? tip.head : update.head}\n`;
    const sha = await api.retrying(() => commitFiles(api, files, message, tip));
    try {
      await api.retrying(() => moveBranch(api, update.branch, sha, tip));
      return newer ? 'archived' : 'shown';
    } catch (error) {
      if (races >= MAX_RACES || ![409, 422].includes(statusOf(error) ?? 0)) throw error;
      const now = await api.retrying(() => readTip(api, update.branch));
      // A branch rule is refused with the same status as a lost race.
      if (now?.commit === tip?.commit) throw error;
      // Our own request went through, though it was answered with a server fault.
      if (now?.commit === sha) return newer ? 'archived' : 'shown';
    }
  }
}

interface Tip {
  commit: string;
  tree: string;
  head?: string;
}

async function readTip(api: Api, branch: string): Promise<Tip | undefined> {
  const ref = await ignoringStatuses(
    [404],
    api.octokit.git.getRef({ ...api.repository, ref: `heads/${branch}` }),
  );
  if (!ref) return undefined;
  const { data } = await api.octokit.git.getCommit({ ...api.repository, commit_sha: ref.data.object.sha });
  return { commit: data.sha, tree: data.tree.sha, head: SHOWN_HEAD.exec(data.message)?.[1] };
}

async function commitFiles(
  api: Api,
  files: Record<string, string>,
  message: string,
  tip?: Tip,
): Promise<string> {
  const { git } = api.octokit;
  const entries = Object.entries(files).map(
    ([path, content]) => ({ path, content, mode: '100644', type: 'blob' }) as const,
  );
  const tree = await git.createTree({ ...api.repository, base_tree: tip?.tree, tree: entries });
  const parents = tip ? [tip.commit] : [];
  const commit = await git.createCommit({ ...api.repository, message, tree: tree.data.sha, parents });
  return commit.data.sha;
}

async function moveBranch(api: Api, branch: string, sha: string, tip?: Tip): Promise<void> {
  const { git } = api.octokit;
  if (tip) await git.updateRef({ ...api.repository, ref: `heads/${branch}`, sha, force: false });
  else await git.createRef({ ...api.repository, ref: `refs/heads/${branch}`, sha });
}
