import { posix } from 'node:path';
import { readJestReport } from './jest-report.js';
import { fullNamePattern, type Runner, startedBy } from './runner.js';

export const jest: Runner = {
  name: 'jest',
  package: 'jest',
  modules: ['@jest/globals'],
  startedAt: startedBy('jest'),
  configFile: /^jest\.config\.\w+$/,
  manifestKey: 'jest',
  valueFlags: ['--config', '-c', '--env', '--testEnvironment', '--preset', '--rootDir', '--testTimeout'],
  compiles: true,
  plan({ path, selectors, scratch, flags, minimal, major }) {
    const reportPath = posix.join(scratch, 'report.json');
    const args = [
      ...(minimal ? ['--config', JSON.stringify({ testRegex: '.', testEnvironment: 'node' })] : flags),
      '--json',
      `--outputFile=${reportPath}`,
      '--coverage=false',
      '--runInBand',
      '--forceExit',
      '--watchman=false',
      ...(selectors ? [`--testNamePattern=${fullNamePattern(selectors)}`] : []),
      ...(major !== undefined && major < 22 ? [] : ['--ci', '--runTestsByPath']),
      path,
    ];
    return {
      command: { program: 'jest', args },
      reportPath,
      read: ([report]) => readJestReport(report, path),
    };
  },
};
