import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import { ignoringStatuses, secondsBeforeRetry, statusOf } from './failures.js';

export interface ApiOptions {
  token: string;
  /** `https://api.github.com`, or `https://HOST/api/v3` on Enterprise Server. */
  apiUrl: string;
  repository: { owner: string; repo: string };
  fetch?: typeof fetch;
  /** After this aborts, requests are still sent, but nothing is retried. */
  signal?: AbortSignal;
  onWait?: (message: string) => void;
}

const MAX_RETRIES = 4;
const LONGEST_WAIT_SECONDS = 600;
const REQUEST_TIME_LIMIT_MS = 30_000;
const GAP_BETWEEN_WRITES_MS = 1000;

/** One repository's REST API. Callers await each request, as GitHub asks for serial ones. */
export class Api {
  readonly octokit: Octokit;
  readonly repository: { owner: string; repo: string };
  private lastWrite: number = 0;

  constructor(private readonly options: ApiOptions) {
    const ignore = (): void => {};
    this.repository = options.repository;
    this.octokit = new Octokit({
      auth: options.token,
      baseUrl: options.apiUrl.replace(/\/+$/, ''),
      userAgent: 'firstfail',
      // Octokit would print every 404 that we expect.
      log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
      request: { fetch: (url: string, init: RequestInit) => this.send(url, init) },
    });
  }

  get fullName(): string {
    return `${this.repository.owner}/${this.repository.repo}`;
  }

  /**
   * Runs `operation` again from its start after a rate limit or a server fault. Single requests are never
   * repeated: a write that answered 502 may have happened, so the reads before it must be repeated too.
   */
  async retrying<Value>(operation: () => Promise<Value>): Promise<Value> {
    const { signal, onWait } = this.options;
    for (let failures = 0; ; failures += 1) {
      try {
        return await operation();
      } catch (error) {
        const seconds = secondsBeforeRetry(error, failures);
        if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS) throw error;
        if (failures >= MAX_RETRIES || signal?.aborted) throw error;
        onWait?.(`GitHub's API failed with status ${statusOf(error)}. Trying again in ${seconds} s.`);
        await sleep(seconds * 1000, undefined, { signal }).catch(() => Promise.reject(error));
      }
    }
  }

  /** Like `retrying` for one request, but resolves with undefined when it is answered with one of `statuses`. */
  lookUp<Value>(statuses: number[], request: () => Promise<Value>): Promise<Value | undefined> {
    return this.retrying(() => ignoringStatuses(statuses, request()));
  }

  private async send(url: string, init: RequestInit): Promise<Response> {
    if (init.method !== 'GET') {
      await sleep(Math.max(0, this.lastWrite + GAP_BETWEEN_WRITES_MS - Date.now()));
      this.lastWrite = Date.now();
    }
    return (this.options.fetch ?? fetch)(url, {
      ...init,
      signal: AbortSignal.timeout(REQUEST_TIME_LIMIT_MS),
    });
  }
}
