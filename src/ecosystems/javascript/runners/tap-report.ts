import { posix } from 'node:path';
import { tableAt } from '../../../model/lenient.js';
import type { Failure, FileReport, Frame, ReportedTest } from '../../../model/test-run.js';
import { type TapPoint, tapPoints } from '../../reports/tap.js';

interface Origin {
  /** The folder that the paths of its stack traces start from, relative to the snapshot. */
  folder: string;
  /** The `tap` command reports each file as a test that holds the real ones. */
  isWrappedInFile: boolean;
}

/** Reads the output of the tap package, in which a subtest is a test and the points inside it are assertions. */
export function readTapTests(output: string, { folder, isWrappedInFile }: Origin): FileReport {
  const points = tapPoints(output);
  const top = isWrappedInFile ? points.flatMap(({ subtests }) => subtests ?? []) : points;
  const isCrash = (point: TapPoint): boolean =>
    !point.subtests && point.status === 'failed' && 'tapCaught' in point.diagnostics;
  const crash = top.find(isCrash);
  return {
    results: top.filter((point) => !isCrash(point)).flatMap((point) => testsIn(point, [], folder)),
    ...(crash ? { error: failureOf(crash, folder) } : {}),
  };
}

function testsIn(point: TapPoint, parents: readonly string[], folder: string): ReportedTest[] {
  const path = [...parents, point.title];
  const inner = point.subtests ?? [];
  const nested = inner.filter(({ subtests }) => subtests).flatMap((one) => testsIn(one, path, folder));
  const assertions = inner.filter(({ subtests }) => !subtests);
  const failed = assertions.filter(({ status }) => status === 'failed');
  // A test can fail with no failed assertion, as when it makes fewer than it planned.
  const isOwnFailure = point.status === 'failed' && !inner.some(({ status }) => status === 'failed');
  const failures = (isOwnFailure ? [point] : failed).map((one) => failureOf(one, folder));
  if (nested.length > 0 && assertions.length + failures.length === 0) return nested;
  const status = failures.length > 0 ? 'failed' : point.status === 'skipped' ? 'skipped' : 'passed';
  return [{ path, status, failures }, ...nested];
}

function failureOf({ title, diagnostics }: TapPoint, folder: string): Failure {
  const { stack = '', type, tapCaught, diff, found, wanted } = diagnostics;
  const values = diff ?? (found === undefined ? '' : JSON.stringify({ wanted, found }));
  const { file, fileName = file, line, lineNumber = line } = tableAt(diagnostics.at);
  const places = `${stack}\n${fileName}:${lineNumber}:0`;
  return {
    message: tapCaught ? `${type ?? 'Error'}: ${title}` : `${title}\n${values}`.trim(),
    stack: String(stack),
    isAssertion: !tapCaught && !('expired' in diagnostics),
    ...('expired' in diagnostics ? { kind: 'timeout' } : {}),
    frames: relativeFrames(places, folder),
  };
}

/** The frames of a trace whose paths are relative to the folder in which the runner ran. */
export function relativeFrames(stack: string, folder: string): Frame[] {
  const places = stack.matchAll(/(?:file:\/\/)?([^\s(]+):(\d+):\d+/g);
  return [...places].flatMap(([, path = '', line]) =>
    path.startsWith('node:') ? [] : [{ path: posix.join(folder, path), line: Number(line) }],
  );
}
