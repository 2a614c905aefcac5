import type { Failure, ReportedTest } from '../../../model/test-run.js';

/** An uncaught error or unhandled rejection that failed the run, although the runner failed no test for it. */
export interface StrayError {
  failure: Failure;
  /** The test that caused it, when the runner can tell. */
  title?: string | undefined;
}

/** A stray error fails the test that caused it. When that is not known, no test of the run counts as a pass. */
export function withStrayErrors(
  results: readonly ReportedTest[],
  strays: readonly StrayError[],
): ReportedTest[] {
  const titles = new Set(results.map(({ path }) => path.at(-1)));
  return results.map((result) => {
    const own = strays.filter(({ title }) => !titles.has(title) || title === result.path.at(-1));
    if (result.status !== 'passed' || own.length === 0) return result;
    return { ...result, status: 'failed', failures: own.map(({ failure }) => failure) };
  });
}
