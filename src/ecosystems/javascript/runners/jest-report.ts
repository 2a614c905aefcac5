import { parseLeniently } from '../../../model/lenient.js';
import type { Failure, FileReport, ReportedTest } from '../../../model/test-run.js';

interface JestFile {
  name?: string;
  status?: string;
  message?: string;
  assertionResults?: {
    ancestorTitles?: string[];
    title: string;
    status: string;
    failureMessages?: string[];
  }[];
}

/** Reads jest's JSON report, which vitest writes too. */
export function readJestReport(
  report: string | undefined,
  testPath: string,
  checksTypes = false,
): FileReport {
  const { testResults } = parseLeniently(report, JSON.parse);
  const runs = (Array.isArray(testResults) ? (testResults as JestFile[]) : []).filter(
    ({ name }) => name === testPath,
  );
  // Several projects can each run the file, and a failure in any of them is a failure.
  const file = runs.find(({ status }) => status === 'failed') ?? runs[0];
  // An import that does not resolve has the type `any`, which satisfies many a test of types.
  if (checksTypes && file?.message) return { results: [], error: failureOf(file.message) };
  const results = (file?.assertionResults ?? []).map(
    ({ ancestorTitles = [], title, status, failureMessages }): ReportedTest => ({
      path: [...ancestorTitles.filter(Boolean), title],
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
      failures: (failureMessages ?? []).map(failureOf),
    }),
  );
  const hasOwnError = file?.message && !results.some(({ status }) => status === 'failed');
  return { results, ...(hasOwnError ? { error: failureOf(file.message ?? '') } : {}) };
}

function failureOf(text: string): Failure {
  return { message: text.replace(/^.*Test suite failed to run.*\s*/, ''), stack: '' };
}
