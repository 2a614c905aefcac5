import { posix } from 'node:path';
import { parseLeniently } from '../../../model/lenient.js';
import type { Failure, FileReport, ReportedTest } from '../../../model/test-run.js';
import { shimPath } from '../../shim-path.js';
import type { RunnerPlan, RunnerRequest } from './runner.js';
import { type StrayError, withStrayErrors } from './stray-errors.js';

/** One line that a shim wrote. Lines with one `id` are about one test. */
type Event = Partial<ReportedTest> & { id?: number; file?: string; error?: Failure; stray?: StrayError };

/** A plan for a runner that reports through one of our shims. */
export function shimPlan(request: RunnerRequest, command: RunnerPlan['command']): RunnerPlan {
  const reportPath = posix.join(request.scratch, 'events.jsonl');
  return {
    command: { ...command, env: { ...command.env, FIRSTFAIL_EVENTS: reportPath } },
    reportPath,
    read: ([report = '']) => readEvents(report, request.path),
  };
}

/** A plan in which Node runs the file, after a shim that filters and reports its tests. */
export function preloadPlan(request: RunnerRequest, shim: string): RunnerPlan {
  const selectorsPath = posix.join(request.scratch, 'selectors.json');
  const command = {
    program: 'node',
    args: [...request.flags, '--require', shimPath('javascript', shim), request.path],
    env: { FIRSTFAIL_TEST_FILE: request.path, FIRSTFAIL_SELECTORS: selectorsPath },
  };
  return {
    ...shimPlan(request, command),
    files: { [selectorsPath]: JSON.stringify(request.selectors ?? null) },
  };
}

export function eventsOf(report: string): Event[] {
  return report.split('\n').map((line) => parseLeniently(line, JSON.parse) as Event);
}

export function readEvents(report: string, testPath: string): FileReport {
  const events = eventsOf(report);
  // A configuration can make the runner load other files too. A helper that declares the tests is named
  // as their file, so the file only counts when ours is among them.
  const isOurs = ({ file }: Event): boolean => file === testPath;
  const ours = events.some(isOurs) ? events.filter(isOurs) : events;
  const results = new Map<unknown, ReportedTest>();
  for (const event of ours) {
    if (!Array.isArray(event.path) || !event.status) continue;
    const failures = [...(results.get(event.id)?.failures ?? []), ...(event.failures ?? [])];
    const status = event.status === 'passed' && failures.length > 0 ? 'failed' : event.status;
    const selector = event.selector ? { selector: event.selector } : {};
    results.set(event.id ?? event, { path: event.path.map(String), ...selector, status, failures });
  }
  const error = events.find((event) => event.error)?.error;
  const strays = events.flatMap(({ stray }) => stray ?? []);
  return { results: withStrayErrors([...results.values()], strays), ...(error ? { error } : {}) };
}
