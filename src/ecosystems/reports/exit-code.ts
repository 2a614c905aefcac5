import type { Failure, FileReport } from '../../model/test-run.js';

// As in `git bisect run`, with the shell's own codes for a command that it cannot start.
const UNTESTABLE_CODES: readonly number[] = [125, 126, 127];

/** The whole process counts as the one test at `path`. `failure` is the error that ended it, where that is known. */
export function readExitCode(
  exitCode: number | undefined,
  failure?: Failure,
  path: string[] = [],
): FileReport {
  if (exitCode === undefined || UNTESTABLE_CODES.includes(exitCode)) return { results: [] };
  if (exitCode === 0) return { results: [{ path, status: 'passed', failures: [] }] };
  return { results: [{ path, status: 'failed', failures: failure ? [failure] : [], isExitCode: true }] };
}
