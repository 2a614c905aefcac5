import { Parser, type Result } from 'tap-parser';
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

export function readTap(tap: string): FileReport {
  const text = `${withoutBom(tap).replace(/\r\n/g, '\n')}\n`;
  return { results: resultsOf(Parser.parse(text) as Event[]) };
}

function resultsOf(events: readonly Event[]): ReportedTest[] {
  const results: ReportedTest[] = [];
  let subtests: ReportedTest[] = [];
  for (const [name, data] of events) {
    if (name === 'child') subtests = resultsOf(data as Event[]);
    if (name !== 'assert') continue;
    const point = data as Result;
    const title = point.name || `test ${point.id}`;
    if (subtests.length === 0) results.push(resultOf(point, title));
    results.push(...subtests.map((result) => ({ ...result, path: [title, ...result.path] })));
    subtests = [];
  }
  return results;
}

function resultOf(point: Result, title: string): ReportedTest {
  const status = point.skip || point.todo ? 'skipped' : point.ok ? 'passed' : 'failed';
  return {
    path: [title],
    selector: [title],
    status,
    failures: status === 'failed' ? [failureOf(point.diag)] : [],
  };
}

function failureOf(diagnostics: unknown): Failure {
  const fields = (diagnostics ?? {}) as Record<string, unknown>;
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
