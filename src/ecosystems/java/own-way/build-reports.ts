import type { Failure, FileReport, ReportedTest } from '../../../model/test-run.js';
import { readJunit } from '../../reports/junit.js';
import { simpleNameOf } from '../classes.js';
import { type Cause, compileFailure, failureOf, type ReportContext, readReport } from '../run/report.js';

// Maven writes "[ERROR] /a/B.java:[3,9] text", and javac under Gradle "/a/B.java:3: error: text".
const COMPILE_ERROR = /^(?:\[ERROR\] )?(\/.*?\.java):(?:\[(\d+),\d+\] (?:error: )?|(\d+): error: )(.*)/m;
const BUILD_ERROR = /^\[ERROR\] .*|(?<=^\* What went wrong:\n)(?:.+\n){1,4}/m;
const CRASH = /forked VM terminated|error in the forked process|Gradle Test Executor.*exit value/;
// These stand for a failure of the whole class, such as one in its set-up.
const NOT_A_TEST = /^(?:|initializationError|executionError|classMethod)$/;

/** `reports` are Surefire's XML files, or Maven's output if it wrote none. */
export function readSurefireRun(
  reports: readonly string[],
  exitCode: number | undefined,
  className: string,
  context: ReportContext,
): FileReport {
  const results = reports
    .flatMap((xml) => readJunit(xml).results)
    .map(({ path: [holder = className], selector: [title = ''] = [], status, failures }) => ({
      path: [...simpleNameOf(holder).split('$'), title === holder ? '' : title],
      status,
      failures: failures.map((failure) => failureOf(causesIn(failure), context)),
    }));
  return reportOf(results, exitCode, reports.join('\n'), context);
}

/** `report` is what shims/firstfail.gradle wrote, or Gradle's output if it wrote nothing. */
export function readGradleRun(
  report: string,
  exitCode: number | undefined,
  context: ReportContext,
): FileReport {
  return reportOf(readReport(report, context).results, exitCode, report, context);
}

/** Names the tests as our launcher does: `adds(int)[2]` becomes `adds[2]`. */
function reportOf(
  reported: readonly ReportedTest[],
  exitCode: number | undefined,
  output: string,
  context: ReportContext,
): FileReport {
  const titleOf = ({ path }: ReportedTest): string => path.at(-1) ?? '';
  const results = reported
    .filter((result) => !NOT_A_TEST.test(titleOf(result)))
    .map((result) => {
      const [, method = titleOf(result), row = ''] =
        /^([\p{L}\p{N}_$]+)(?:[({][^)}]*[)}])?(\[.*)?$/su.exec(titleOf(result)) ?? [];
      // TestNG's rows hold the arguments' own text, which may differ between runs.
      const title = method + row.replace(/^\[.*\]\((\d+)\)$|^\[(\d+)\]\(.*\)$/s, '[$1$2]');
      return { ...result, path: [...result.path.slice(0, -1), title], selector: [method] };
    });
  const error =
    reported.length === 0 && exitCode !== 0
      ? buildFailure(output, context)
      : reported.find((result) => NOT_A_TEST.test(titleOf(result)))?.failures[0];
  return error ? { results, error } : { results };
}

function buildFailure(output: string, context: ReportContext): Failure | undefined {
  if (CRASH.test(output)) return undefined;
  const found = COMPILE_ERROR.exec(output);
  if (found) {
    const [, file = '', mavenLine, javacLine, text = ''] = found;
    const symbol = text.startsWith('cannot find symbol')
      ? /symbol:\s+(.*)/.exec(output.slice(found.index))?.[1]
      : '';
    const message = symbol ? `${text}: ${symbol}` : text;
    return compileFailure({ file, line: Number(mavenLine ?? javacLine), message }, context);
  }
  // No test has run, so this must never be taken for the bug.
  const message = BUILD_ERROR.exec(output)?.[0].trim() ?? 'The build failed before it ran any test.';
  return { message, stack: '', kind: 'missing-api' };
}

/** Reads a trace as `Throwable.printStackTrace` writes it. */
function causesIn({ message, stack, isAssertion = false }: Failure): [Cause, ...Cause[]] {
  const causeIn = (text: string): Cause => {
    const [heading = ''] = text.split(/\r?\n\s+at /, 1);
    const [, type = 'Failure', said = ''] = /^([\w$]+(?:\.[\w$]+)+)(?:: ?(.*))?$/s.exec(heading.trim()) ?? [];
    const frames = [...text.matchAll(/^\s+at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:)]+):(\d+)\)/gm)];
    return {
      type,
      message: type === 'Failure' ? heading : said,
      isAssertion: isAssertion || /Assertion|ComparisonFailure|opentest4j/.test(type),
      frames: frames.map(([, holder = '', file = '', line]) => [holder, file, Number(line)]),
    };
  };
  const [outer = '', ...inner] = (stack || message).split(/^Caused by: /m);
  return [causeIn(outer), ...inner.map(causeIn)];
}
