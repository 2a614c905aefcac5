import type { Failure, FileReport, ReportedTest } from '../../../model/test-run.js';
import { readTap } from '../../reports/tap.js';
import { type Runner, startedBy } from './runner.js';
import { withStrayErrors } from './stray-errors.js';
import { relativeFrames } from './tap-report.js';

// ava reports trouble with a whole file as if it were a failed test.
const FILE_TROUBLE =
  /^(?:Uncaught exception|Unhandled rejection|No tests found|Internal error|Exited because|\S+ exited )/;

export const ava: Runner = {
  name: 'ava',
  package: 'ava',
  modules: ['ava'],
  startedAt: startedBy('ava'),
  configFile: /^ava\.config\.\w+$/,
  manifestKey: 'ava',
  valueFlags: ['--config', '--timeout', '--node-arguments'],
  switchFlags: /^--(?:serial|no-worker-threads)$/,
  compiles: false,
  plan({ path, selectors, flags }) {
    // In a pattern, a leading "!" negates.
    const matches = (selectors ?? []).map((selector) => `--match=${selector.join(' ').replace(/^!/, '*')}`);
    return {
      command: { program: 'ava', args: [path, ...flags, '--tap', ...matches] },
      read: ([report = '']) => separateFileTrouble(readTap(report)),
    };
  },
};

function separateFileTrouble({ results }: FileReport): FileReport {
  const isTrouble = ({ path, status }: ReportedTest): boolean =>
    status === 'failed' && FILE_TROUBLE.test(path[0] ?? '');
  const error = results.find(isTrouble)?.failures.map(unwrapped)[0];
  const tests = results.filter((result) => !isTrouble(result));
  const strays = results
    .filter((result) => isTrouble(result) && /^Un(?:caught|handled)/.test(result.path[0] ?? ''))
    .flatMap(({ failures }) => failures.map((failure) => ({ failure })));
  return {
    results: withStrayErrors(tests, strays).map((test) => ({
      ...test,
      failures: test.failures.map(unwrapped),
    })),
    ...(error ? { error } : {}),
  };
}

/** ava calls everything an assertion, and prints an error that the test threw inside it. */
function unwrapped(failure: Failure): Failure {
  const thrown = /(?:thrown in|returned by) test.*?(\w*Error) \{.*?message: (['`])(.*)\2/s.exec(
    failure.message,
  );
  return thrown
    ? {
        message: `${thrown[1]}: ${thrown[3]}`,
        stack: failure.stack,
        frames: relativeFrames(failure.stack, '.'),
      }
    : failure;
}
