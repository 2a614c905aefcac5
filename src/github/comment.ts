import type { Api } from './api.js';
import { ignoringStatuses } from './failures.js';

export interface Answer {
  pullRequest: number;
  /** The pull request's head when the run began. */
  head: string;
  complete: boolean;
  markdown: string;
  /** The login that the token comments as. */
  author: string;
}

export type Delivery =
  { status: 'created' | 'updated'; url: string; author: string } | { status: 'outdated' | 'kept-complete' };

interface Comment {
  id: number;
  body?: string;
}

const MARKER = /^<!-- firstfail head=([0-9a-f]+) complete=(true|false) -->/;
const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]';

/** The login that the token comments as. GitHub refuses this request for a workflow's token, which has no user. */
export async function tokenLogin(api: Api): Promise<string> {
  const reply = await api.lookUp([403, 404], () => api.octokit.users.getAuthenticated());
  return reply?.data.login ?? WORKFLOW_TOKEN_LOGIN;
}

export async function react(api: Api, commentId: number, content: 'eyes' | 'confused'): Promise<void> {
  await api.retrying(() =>
    api.octokit.reactions.createForIssueComment({ ...api.repository, comment_id: commentId, content }),
  );
}

/** Adds a comment to an issue. Resolves with its address. */
export async function postReply(api: Api, issue: number, body: string): Promise<string> {
  const { data } = await api.retrying(() =>
    api.octokit.issues.createComment({ ...api.repository, issue_number: issue, body }),
  );
  return data.html_url;
}

/** Leaves the pull request with one comment of ours, holding the best answer for its newest push. */
export function postAnswer(api: Api, answer: Answer): Promise<Delivery> {
  const { issues, pulls } = api.octokit;
  const body = `<!-- firstfail head=${answer.head} complete=${answer.complete} -->\n${answer.markdown}`;

  return api.retrying(async (): Promise<Delivery> => {
    let ours = await listOurs(api, answer);
    const { data: pull } = await pulls.get({ ...api.repository, pull_number: answer.pullRequest });
    if (pull.head.sha !== answer.head) return { status: 'outdated' };

    if (ours.length === 0) {
      const { data } = await issues.createComment({
        ...api.repository,
        issue_number: answer.pullRequest,
        body,
      });
      // Opening a labelled pull request starts two runs, and both can get this far. The older comment stays.
      ours = await listOurs(api, answer);
      if (!ours.some(({ id }) => id < data.id)) {
        return { status: 'created', url: data.html_url, author: data.user?.login ?? answer.author };
      }
    }
    const [oldest, ...duplicates] = ours as [Comment, ...Comment[]];
    for (const { id } of duplicates) {
      await ignoringStatuses([404], issues.deleteComment({ ...api.repository, comment_id: id }));
    }
    const [, head, complete] = MARKER.exec(oldest.body ?? '') ?? [];
    if (head === answer.head && complete === 'true' && !answer.complete) return { status: 'kept-complete' };

    const { data } = await issues.updateComment({ ...api.repository, comment_id: oldest.id, body });
    return { status: 'updated', url: data.html_url, author: answer.author };
  });
}

/** Oldest first. Anyone can write the marker, so the author must match too. */
async function listOurs(api: Api, { pullRequest, author }: Answer): Promise<Comment[]> {
  const query = { ...api.repository, issue_number: pullRequest, per_page: 100 };
  const comments = await api.octokit.paginate(api.octokit.issues.listComments, query);
  return comments.filter(
    ({ user, body }) => user?.login.toLowerCase() === author.toLowerCase() && MARKER.test(body ?? ''),
  );
}
