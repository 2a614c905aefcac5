import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterEach, expect } from '@jest/globals';
import { Api } from '../../src/github/api.js';
import { FORBIDDEN, failure, type Reply, routesOf } from './github-routes.js';
import { departuresFromSpec, type Exchange } from './github-spec.js';
import { TestRepository } from './repository.js';

export const TOKEN = 'token-for-the-loopback-server';
export const BOT = 'github-actions[bot]';

/** Something that happens to the next request whose route matches. */
export interface Fault {
  route: RegExp;
  /** Runs before the request is handled, as another client's request could. */
  before?: () => unknown;
  reply?: Reply;
  /** The request takes effect although `reply` is sent. */
  applied?: boolean;
}

const running: FakeGitHub[] = [];
afterEach(() => {
  const stopped = running.splice(0);
  for (const github of stopped) github.stop();
  expect(stopped.flatMap((github) => github.problems)).toEqual([]);
});

/**
 * The private repository acme/widgets on a loopback Enterprise Server: git over HTTP, and the API under
 * /api/v3. A test fails if any of its API exchanges departs from GitHub's OpenAPI description.
 */
export class FakeGitHub {
  url = '';
  readOnly = false;
  login = BOT;
  comments: { id: number; issue: number; body: string; login: string }[] = [];
  readonly pulls: ReturnType<typeof pullRequestData>[] = [];
  readonly mergedAs = new Map<string, number>();
  readonly permissions: Record<string, string> = {};
  readonly reactions: string[] = [];
  readonly faults: Fault[] = [];
  readonly exchanges: Exchange[] = [];
  readonly problems: string[] = [];
  private readonly server = createServer((...pair) => void this.serve(...pair));
  private lastCommentId = 0;

  private constructor(readonly origin: TestRepository) {}

  static async start(origin = new TestRepository()) {
    const github = new FakeGitHub(origin);
    origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const tcp = github.server.listen(0, '127.0.0.1');
    await once(tcp, 'listening');
    github.url = `http://127.0.0.1:${(tcp.address() as AddressInfo).port}`;
    running.push(github);
    return github;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  client(options: { signal?: AbortSignal; onWait?: (message: string) => void } = {}) {
    const repository = { owner: 'acme', repo: 'widgets' };
    return new Api({ token: TOKEN, apiUrl: `${this.url}/api/v3`, repository, ...options });
  }

  addPullRequest(options: PullRequestOptions) {
    const pull = pullRequestData(this.pulls.length + 1, options);
    this.pulls.push(pull);
    if (options.mergedAs) this.mergedAs.set(options.mergedAs, pull.number);
    return pull;
  }

  addComment(issue: number, body: string, login = this.login) {
    this.lastCommentId += 1;
    const comment = { id: this.lastCommentId, issue, body, login };
    this.comments.push(comment);
    return comment;
  }

  get writes() {
    return this.exchanges.map(({ route }) => route).filter((route) => !route.startsWith('GET'));
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    try {
      const url = new URL(request.url ?? '', this.url);
      const input = await buffer(request);
      if (!url.pathname.startsWith('/api/v3/')) return this.serveGit(request, response, url, input);
      const { status, body, headers } = await this.serveApi(request, url, input);
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    } catch (error) {
      this.problems.push(`${request.method} ${request.url}: ${error}`);
      response.writeHead(400).end();
    }
  }

  private async serveApi({ method, headers }: IncomingMessage, url: URL, input: Buffer): Promise<Reply> {
    if (headers.authorization !== `token ${TOKEN}`) return failure(401, 'Bad credentials');
    const asked = `${method} ${url.pathname.slice('/api/v3'.length)}`;
    for (const [route, handler] of Object.entries(routesOf(this))) {
      const match = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(asked);
      if (!match) continue;
      const named = Object.entries(match.groups ?? {}).map(([key, text]) => [key, decodeURIComponent(text)]);
      const query = Object.fromEntries(url.searchParams);
      const body = input.length > 0 ? JSON.parse(input.toString()) : undefined;
      const position = this.faults.findIndex((one) => one.route.test(route));
      const fault = position < 0 ? undefined : this.faults.splice(position, 1)[0];
      await fault?.before?.();
      const handle = () => paginated(handler({ params: Object.fromEntries(named), query, body }), url);
      if (fault?.applied) handle();
      const reply = fault?.reply ?? (this.readOnly && method !== 'GET' ? FORBIDDEN : handle());
      const exchange = { route, query, body, status: reply.status, reply: reply.body };
      this.exchanges.push(exchange);
      this.problems.push(...departuresFromSpec(exchange));
      return reply;
    }
    throw new Error('There is no such route');
  }

  private serveGit({ method, headers }: IncomingMessage, response: ServerResponse, url: URL, input: Buffer) {
    if (headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`)
      return response.writeHead(403).end();
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: this.origin.path,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname.replace(/^\/acme\/widgets(?:\.git)?/, '/.git'),
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    };
    const output = execFileSync('git', ['http-backend'], { env, input, stdio: 'pipe' });
    const end = output.indexOf('\r\n\r\n');
    const lines = output.subarray(0, end).toString().split('\r\n');
    response
      .writeHead(200, Object.fromEntries(lines.map((line) => line.split(': '))))
      .end(output.subarray(end + 4));
  }
}

interface PullRequestOptions {
  head: string;
  base: string;
  labels?: string[];
  fork?: boolean;
  mergedAs?: string;
}

export const OWN_REPOSITORY = { id: 1, owner: { login: 'acme' } };
export const FORK_REPOSITORY = { id: 2, owner: { login: 'outsider' } };

function pullRequestData(
  number: number,
  { head, base, labels = ['Bug'], fork, mergedAs }: PullRequestOptions,
) {
  const repo = fork ? FORK_REPOSITORY : OWN_REPOSITORY;
  return {
    number,
    state: mergedAs ? 'closed' : 'open',
    merged_at: mergedAs ? '2020-01-01T00:00:00Z' : null,
    labels: labels.map((name) => ({ name })),
    head: { sha: head, ref: 'topic', label: `${repo.owner.login}:topic`, repo },
    base: { sha: base, ref: 'main', repo: OWN_REPOSITORY },
  };
}

function paginated(reply: Reply, url: URL): Reply {
  if (!Array.isArray(reply.body)) return reply;
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = reply.body.length > page * size ? { link: `<${next}>; rel="next"` } : undefined;
  return { status: reply.status, body: reply.body.slice((page - 1) * size, page * size), headers };
}
