import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { FakeGitHub } from './github-server.js';
import { temporaryFolder } from './repository.js';

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

type Handler = (request: { params: any; query: any; body: any }) => Reply;

const REPO = '/repos/{owner}/{repo}';
const ok = (body: unknown): Reply => ({ status: 200, body });
const created = (body: unknown): Reply => ({ status: 201, body });
export const failure = (status: number, message: string, headers?: Reply['headers']): Reply => ({
  status,
  body: { message },
  headers,
});
const found = (body: unknown) => (body ? ok(body) : failure(404, 'Not Found'));
export const FORBIDDEN = failure(403, 'Resource not accessible by integration');

/** A rate limit of each kind and a server fault, for the next three requests. */
export function transientFaults() {
  return [
    failure(403, 'You have exceeded a secondary rate limit', { 'retry-after': '0' }),
    failure(429, 'Too many requests', { 'retry-after': '0' }),
    failure(502, 'Bad Gateway', { 'retry-after': '0' }),
  ].map((reply) => ({ route: /./, reply }));
}

/** The part of GitHub's REST API that firstfail uses. Questions about commits are put to real git. */
export function routesOf(github: FakeGitHub): Record<string, Handler> {
  return { ...pullRequestRoutes(github), ...commentRoutes(github), ...gitRoutes(github) };
}

function pullRequestRoutes(github: FakeGitHub): Record<string, Handler> {
  const pull = (number: string) => github.pulls.find((one) => one.number === Number(number));
  return {
    'GET /user': () => FORBIDDEN,
    [`GET ${REPO}`]: () => ok({ id: 1, default_branch: 'main' }),
    [`GET ${REPO}/collaborators/{username}/permission`]: ({ params }) =>
      ok({ permission: github.permissions[params.username] ?? 'read' }),
    [`GET ${REPO}/pulls/{pull_number}`]: ({ params }) => found(pull(params.pull_number)),
    [`GET ${REPO}/pulls`]: ({ query }) =>
      ok(
        github.pulls
          .filter(
            ({ state, head }) =>
              [state, 'all'].includes(query.state) && (query.head ?? head.label) === head.label,
          )
          .reverse(),
      ),
    [`GET ${REPO}/issues/{issue_number}/events`]: ({ params }) => {
      const merges = [...github.mergedAs].filter(([, number]) => number === Number(params.issue_number));
      return ok([
        { event: 'labeled' },
        ...merges.map(([commit]) => ({ event: 'merged', commit_id: commit })),
      ]);
    },
    [`GET ${REPO}/commits/{commit_sha}/pulls`]: ({ params: { commit_sha: sha } }) =>
      ok(github.pulls.filter(({ number, head }) => head.sha === sha || github.mergedAs.get(sha) === number)),
  };
}

function commentRoutes(github: FakeGitHub): Record<string, Handler> {
  const shown = ({ id, body, login }: FakeGitHub['comments'][number]) => ({
    id,
    body,
    user: { login },
    html_url: `${github.url}/comments/${id}`,
  });
  const tooLong = failure(422, 'Body is too long (maximum is 65536 characters)');
  return {
    [`GET ${REPO}/issues/{issue_number}/comments`]: ({ params }) =>
      ok(github.comments.filter(({ issue }) => issue === Number(params.issue_number)).map(shown)),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ params, body: { body } }) =>
      body.length > 65_536 ? tooLong : created(shown(github.addComment(Number(params.issue_number), body))),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ params, body: { body } }) => {
      const comment = github.comments.find(({ id }) => id === Number(params.comment_id));
      return body.length > 65_536 ? tooLong : found(comment && shown(Object.assign(comment, { body })));
    },
    [`DELETE ${REPO}/issues/comments/{comment_id}`]: ({ params }) => {
      github.comments = github.comments.filter(({ id }) => id !== Number(params.comment_id));
      return { status: 204 };
    },
    [`POST ${REPO}/issues/comments/{comment_id}/reactions`]: ({ body: { content } }) =>
      created({ id: github.reactions.push(content), content }),
  };
}

function gitRoutes({ origin }: FakeGitHub): Record<string, Handler> {
  const ask = (...args: string[]) => {
    try {
      return origin.git(...args);
    } catch {
      return undefined;
    }
  };
  const commitOf = (revision: string) => ask('rev-parse', '--verify', `${revision}^{commit}`);
  const isAncestor = (older: string, newer: string) =>
    ask('merge-base', '--is-ancestor', older, newer) === '';
  const reference = (ref: string) => commitOf(ref) && { ref, object: { sha: commitOf(ref) } };
  return {
    [`GET ${REPO}/commits/{commit_sha}/branches-where-head`]: ({ params }) => {
      const names = origin.git('branch', '--format=%(refname:short)', '--points-at', params.commit_sha);
      return ok(names ? names.split('\n').map((name) => ({ name })) : []);
    },
    [`GET ${REPO}/commits/{ref}`]: ({ params }) =>
      commitOf(params.ref) ? ok({ sha: commitOf(params.ref) }) : failure(422, 'No commit found'),
    [`GET ${REPO}/compare/{basehead}`]: ({ params }) => {
      const [base, head] = params.basehead.split('...');
      return ok({
        status: isAncestor(head, base) ? 'behind' : isAncestor(base, head) ? 'ahead' : 'diverged',
      });
    },
    [`GET ${REPO}/contents/{path}`]: ({ params }) => {
      const text = ask('show', `main:${params.path}`);
      return found(
        text && { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') },
      );
    },
    [`GET ${REPO}/git/ref/{ref}`]: ({ params }) => found(reference(`refs/${params.ref}`)),
    [`GET ${REPO}/git/commits/{commit_sha}`]: ({ params: { commit_sha: sha } }) =>
      ok({
        sha,
        tree: { sha: ask('rev-parse', `${sha}^{tree}`) },
        message: ask('log', '-1', '--format=%B', sha),
      }),
    [`POST ${REPO}/git/trees`]: ({ body }) => created({ sha: writeTree(origin.path, body) }),
    [`POST ${REPO}/git/commits`]: ({ body: { tree, message, parents } }) =>
      created({
        sha: ask('commit-tree', tree, '-m', message, ...parents.flatMap((id: string) => ['-p', id])),
      }),
    [`POST ${REPO}/git/refs`]: ({ body: { ref, sha } }) => {
      if (commitOf(ref)) return failure(422, 'Reference already exists');
      origin.git('update-ref', ref, sha);
      return created(reference(ref));
    },
    [`PATCH ${REPO}/git/refs/{ref}`]: ({ params, body }) => {
      const ref = `refs/${params.ref}`;
      if (!body.force && !isAncestor(ref, body.sha)) return failure(422, 'Update is not a fast forward');
      origin.git('update-ref', ref, body.sha);
      return ok(reference(ref));
    },
  };
}

function writeTree(cwd: string, request: { base_tree?: string; tree: Record<string, string>[] }) {
  const env = { PATH: process.env.PATH, GIT_INDEX_FILE: join(temporaryFolder(), 'index') };
  const git = (args: string[], input?: string) =>
    execFileSync('git', args, { cwd, env, input }).toString().trim();
  git(['read-tree', request.base_tree ?? '--empty']);
  for (const { path, mode, content } of request.tree) {
    const blob = git(['hash-object', '-w', '--stdin'], content);
    git(['update-index', '--add', '--cacheinfo', `${mode},${blob},${path}`]);
  }
  return git(['write-tree']);
}
