import { posix } from 'node:path';
import { readJestReport } from './jest-report.js';
import { namePattern, type Runner, startedBy } from './runner.js';

export const jest: Runner = {
  name: 'jest',
  package: 'jest',
  modules: ['@jest/globals'],
  startedAt: startedBy('jest'),
  wrappers:
    /^(?:rc-test|(?:react|kcd|wp)-scripts|craco|react-app-rewired|tsdx|dts|umi-test|father|vue-cli-service)$/,
  configFile: /^jest\.config\.\w+$/,
  manifestKey: 'jest',
  valueFlags: ['--config', '-c', '--env', '--testEnvironment', '--preset', '--rootDir', '--testTimeout'],
  hasGlobals: true,
  compiles: true,
  plan(request) {
    const { path, scratch, flags, minimal, major, cacheFolder } = request;
    const isOld = major !== undefined && major < 22;
    const pattern = namePattern(request);
    const reportPath = posix.join(scratch, 'report.json');
    const args = [
      ...(minimal ? ['--config', JSON.stringify({ testRegex: '.', testEnvironment: 'node' })] : []),
      ...flags,
      '--json',
      `--outputFile=${reportPath}`,
      '--no-coverage',
      '--runInBand',
      '--forceExit',
      ...(pattern ? [`--testNamePattern=${pattern}`] : []),
      ...(cacheFolder && !isOld ? [`--cacheDirectory=${cacheFolder}`] : []),
      ...(isOld ? [] : ['--ci', '--runTestsByPath']),
      // A wrapper that does not know the flag before the path would take the path for its value.
      '--no-watchman',
      path,
    ];
    return {
      command: { program: 'jest', args },
      reportPath,
      read: ([report]) => readJestReport(report, path),
    };
  },
};
