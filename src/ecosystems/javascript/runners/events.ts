import { posix } from 'node:path';
import { parseLeniently } from '../../../model/lenient.js';
import type { Failure, FileReport, ReportedTest } from '../../../model/test-run.js';
import type { RunnerPlan, RunnerRequest } from './runner.js';

/** One line that a shim wrote. Lines with one `id` are about one test. */
type Event = Partial<ReportedTest> & { id?: number; file?: string; error?: Failure };

/** A plan for a runner that reports through one of our shims. */
export function shimPlan(request: RunnerRequest, command: RunnerPlan['command']): RunnerPlan {
  const reportPath = posix.join(request.scratch, 'events.jsonl');
  return {
    command: { ...command, env: { ...command.env, FIRSTFAIL_EVENTS: reportPath } },
    reportPath,
    read: ([report = '']) => readEvents(report, request.path),
  };
}

export function readEvents(report: string, testPath: string): FileReport {
  const events = report.split('\n').map((line) => parseLeniently(line, JSON.parse) as Event);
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
  return { results: [...results.values()], ...(error ? { error } : {}) };
}
