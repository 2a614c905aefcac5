import { type Failure, type FileReport, NAME_SEPARATOR, type ReportedTest } from '../model/test-run.js';
import { firstLine, withoutColour } from '../model/text.js';
import { exitSignature } from './exit-signature.js';
import type { TestResult } from './judge.js';
import {
  comparable,
  type FailureContext,
  plainSignature,
  readable,
  type Signature,
  signatureOf,
} from './signature.js';

/** What one run of a file showed. */
export interface FileResults {
  tests: Map<string, { selector: string[]; result: TestResult }>;
  /** What holds for any test that the report leaves out. */
  unreported: TestResult;
}

export interface RunEnding {
  exitCode: number | undefined;
  timedOut: boolean;
  log: string;
}

// From the most telling to the least.
const ERROR_LINES: readonly RegExp[] = [
  /^(?!\s*(?:at|throw) ).{0,60}?\b\w*(?:Error|Exception)\b(?: \[\w+\])?:/m,
  /^[^\w\n]*(?:npm error|error\b|fatal\b|ERR_\w+)/im,
  /^.{0,300}(?:\berror\b.{0,12}:|: not found$)/m,
];

export function fileResultsOf(report: FileReport, ending: RunEnding, context: FailureContext): FileResults {
  const tests: FileResults['tests'] = new Map();
  const occurrences = new Map<string, number>();
  for (const result of report.results) {
    const title = result.path.join(NAME_SEPARATOR);
    const occurrence = (occurrences.get(title) ?? 0) + 1;
    occurrences.set(title, occurrence);
    tests.set(occurrence > 1 ? `${title} #${occurrence}` : title, {
      selector: result.selector ?? result.path,
      result: testResultOf(result, report.error, ending, context),
    });
  }
  return { tests, unreported: unreported(report, ending, context) };
}

/** The part of a command's output that most likely says what went wrong. */
export function errorIn(log: string): string {
  const text = withoutColour(log).trim();
  const start = ERROR_LINES.map((pattern) => text.search(pattern)).find((index) => index >= 0);
  if (start === undefined)
    return text
      .split('\n')
      .filter((line) => !/^\s*(?:at |$)/.test(line))
      .slice(-4)
      .join('\n')
      .slice(-600);
  return (
    text
      .slice(start)
      .trim()
      .split(/\n\s*\n/, 1)[0] ?? ''
  )
    .split('\n')
    .slice(0, 14)
    .join('\n');
}

function testResultOf(
  result: ReportedTest,
  error: Failure | undefined,
  ending: RunEnding,
  context: FailureContext,
): TestResult {
  if (result.status === 'passed') return { status: 'passed' };
  if (result.status === 'skipped') {
    if (error) return { status: 'aborted', stage: 'run', signature: signatureOf(error, context) };
    return { status: 'not-run', stage: 'run', cause: 'The test was skipped.' };
  }
  const signatures = result.failures.map((failure) => signatureOf(failure, context));
  if (signatures.length > 0) return { status: 'failed', signatures };
  if (result.isExitCode)
    return { status: 'failed', signatures: [exitSignature(ending.exitCode, ending.log, context.root)] };
  const output = readable(errorIn(ending.log), context.root);
  return {
    status: 'failed',
    signatures: [plainSignature('exit-code', output || `Exit code ${ending.exitCode}.`)],
  };
}

function unreported(report: FileReport, ending: RunEnding, context: FailureContext): TestResult {
  if (ending.timedOut) {
    return {
      status: 'aborted',
      stage: 'run',
      signature: plainSignature('timeout', 'The test did not finish in time.'),
    };
  }
  if (!report.error && (ending.exitCode === 0 || report.results.some(({ status }) => status === 'failed'))) {
    return { status: 'not-run', stage: 'run', cause: 'The runner ended without reporting this test.' };
  }
  const fallback = `The runner ended with exit code ${ending.exitCode ?? 'none'} before reporting this test.`;
  const signature = signatureOf(
    report.error ?? { message: errorIn(ending.log) || fallback, stack: '' },
    context,
  );
  if (report.error?.isSourceError) return { status: 'aborted', stage: 'source-build', signature };
  const isLoadError =
    report.results.length === 0 && (report.error !== undefined || /Error\b/.test(signature.message));
  // What follows the first line of a crash is whatever else was printed.
  const text = report.error ? signature.text : comparable(firstLine(signature.message));
  const loadStage = isSourceAtFault(signature, `${report.error?.message}\n${ending.log}`, context)
    ? 'source-build'
    : 'test-build';
  return { status: 'aborted', stage: isLoadError ? loadStage : 'run', signature: { ...signature, text } };
}

/** Whether a load error is a syntax error whose first mention of a file is of production code. */
function isSourceAtFault(
  { kind, message }: Signature,
  output: string,
  { root, isTestSide }: FailureContext,
): boolean {
  const path = /^[^\s:'")]+/.exec(output.split(`${root}/`)[1] ?? '')?.[0];
  return (
    kind !== 'missing-api' &&
    /Syntax|[Pp]arse|Transform/.test(message) &&
    path !== undefined &&
    !isTestSide(path)
  );
}
