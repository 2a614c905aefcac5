import { mayReport } from '../fallbacks.js';
import type { ProbeRequest, Prober, RunSettings } from '../request.js';
import type { ResultCache } from './result-cache.js';

/** Answers from an earlier hunt where it can. `setupKeyOf` says how the tests are run, beyond the request. */
export function withCache(
  next: Prober,
  settings: RunSettings,
  cache: ResultCache,
  setupKeyOf: (request: ProbeRequest) => unknown,
): Prober {
  return async (request) => {
    const setupKey = setupKeyOf(request);
    const cached = await cache.read(request, setupKey);
    if (cached && (await mayReport(cached, request, settings))) return cached;
    const result = await next(request);
    await cache.write(request, setupKey, result);
    return result;
  };
}
