/** The parts of Octokit's request error that decide what to do next. */
interface RequestFailure extends Error {
  status: number;
  response?: { headers: Record<string, string | number | undefined> };
}

const SECONDARY_LIMIT_WAIT = 60;

export function statusOf(error: unknown): number | undefined {
  return isRequestFailure(error) ? error.status : undefined;
}

/** The token lacks a permission. A rate limit also answers 403, but does not count. */
export function isForbidden(error: unknown): boolean {
  return isRequestFailure(error) && error.status === 403 && !isRateLimit(error);
}

/** Turns the given statuses into undefined. */
export async function ignoringStatuses<Value>(
  statuses: number[],
  request: Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRequestFailure(error) && statuses.includes(error.status) && !isRateLimit(error)) return undefined;
    throw error;
  }
}

/** How long GitHub asks us to wait after this failure; undefined when trying again cannot help. */
export function secondsBeforeRetry(error: unknown, earlierFailures: number): number | undefined {
  if (!isRequestFailure(error)) return undefined;
  // Octokit reports a network fault as 500.
  if (error.status < 500 && !isRateLimit(error)) return undefined;
  const headers = error.response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter;
  const growth = 2 ** earlierFailures;
  if (error.status >= 500) return growth;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] !== '0' || !(reset > 0)) return SECONDARY_LIMIT_WAIT * growth;
  return Math.max(1, Math.ceil(reset - Date.now() / 1000) + 1);
}

function isRateLimit({ status, response, message }: RequestFailure): boolean {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
}

function isRequestFailure(error: unknown): error is RequestFailure {
  return error instanceof Error && error.name === 'HttpError';
}
