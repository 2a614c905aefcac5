import type { FileReport, TestResult } from '../../../model/test-run.js';
import { readTap } from '../../reports/tap.js';
import { type Runner, startedBy } from './runner.js';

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
  const isTrouble = ({ path, status }: TestResult): boolean =>
    status === 'failed' && FILE_TROUBLE.test(path[0] ?? '');
  const error = results.find(isTrouble)?.failures[0];
  return { results: results.filter((result) => !isTrouble(result)), ...(error ? { error } : {}) };
}
