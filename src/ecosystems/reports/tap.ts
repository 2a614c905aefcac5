import { Parser, type Result } from 'tap-parser';
import { tableAt } from '../../model/lenient.js';
import type { Failure, FileReport, ReportedTest } from '../../model/test-run.js';
import { withoutBom } from '../../model/text.js';

// These fields say where and how long a test ran, and not what went wrong.
const NOT_MESSAGE = new Set([
  'stack',
  'at',
  'location',
  'source',
  'duration_ms',
  'time',
  'failureType',
  'type',
]);

type Event = [name: string, data: unknown];

/** One `ok` or `not ok` line. */
export interface TapPoint {
  title: string;
  status: ReportedTest['status'];
  diagnostics: Record<string, unknown>;
  /** The points that it sums up. Undefined when it is not the end of a subtest. */
  subtests: TapPoint[] | undefined;
}

export function readTap(tap: string): FileReport {
  return { results: tapPoints(tap).flatMap(resultsOf) };
}

export function tapPoints(tap: string): TapPoint[] {
  const text = `${withoutBom(tap).replace(/\r\n/g, '\n')}\n`;
  return pointsOf(Parser.parse(text) as Event[]);
}

function pointsOf(events: readonly Event[]): TapPoint[] {
  const points: TapPoint[] = [];
  let subtests: TapPoint[] | undefined;
  for (const [event, data] of events) {
    if (event === 'child') subtests = pointsOf(data as Event[]);
    if (event !== 'assert') continue;
    const { name, id, ok, skip, todo, diag } = data as Result;
    const status = skip || todo ? 'skipped' : ok ? 'passed' : 'failed';
    points.push({ title: name || `test ${id}`, status, diagnostics: tableAt(diag), subtests });
    subtests = undefined;
  }
  return points;
}

function resultsOf({ title, status, diagnostics, subtests = [] }: TapPoint): ReportedTest[] {
  if (subtests.length > 0)
    return subtests.flatMap(resultsOf).map((result) => ({ ...result, path: [title, ...result.path] }));
  const failures = status === 'failed' ? [failureOf(diagnostics)] : [];
  return [{ path: [title], selector: [title], status, failures }];
}

function failureOf(fields: Record<string, unknown>): Failure {
  const { name, message, ...rest } = fields;
  const details = Object.entries(rest)
    .filter(([key]) => !NOT_MESSAGE.has(key))
    .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  const headline = [name, message].filter((part) => typeof part === 'string' && part !== '').join(': ');
  const frames = String(fields.stack ?? fields.at ?? '').split('\n');
  return {
    message: [headline, ...details].join('\n').trim() || 'The test failed.',
    stack: frames.map((frame) => `at ${frame.trim()}`).join('\n'),
  };
}
