import { posix } from 'node:path';
import { type FileReport, NAME_SEPARATOR, type ReportedTest } from '../../../model/test-run.js';
import { readJunit } from '../../reports/junit.js';
import { SCRIPT_FILE } from '../imports/imports.js';
import { namePattern, type Runner } from './runner.js';
import { relativeFrames } from './tap-report.js';

export const bun: Runner = {
  name: 'bun',
  package: 'bun',
  // The reports of some older versions do not say why a test failed.
  range: '>=1.5',
  modules: ['bun:test'],
  startedAt: (words) => words.findIndex((word, index) => word === 'test' && words[index - 1] === 'bun'),
  configFile: /^bunfig\.toml$/,
  valueFlags: ['--preload', '--timeout', '--conditions', '--env-file'],
  hasGlobals: true,
  compiles: true,
  plan(request) {
    const pattern = namePattern(request);
    const reportPath = posix.join(request.scratch, 'report.xml');
    const args = [
      'test',
      ...request.flags,
      '--reporter=junit',
      `--reporter-outfile=${reportPath}`,
      ...(pattern ? [`--test-name-pattern=${pattern}`] : []),
      request.path,
    ];
    const folder = posix.relative(request.root, request.cwd);
    const read = ([report = '']: string[]): FileReport => ({
      results: readJunit(report).results.map((test) => withBunNames(test, folder)),
    });
    return { command: { program: 'bun', args }, reportPath, read };
  },
};

/** The class name lists the suites from the inside out. A test in no suite has its file's name there. */
function withBunNames(test: ReportedTest, folder: string): ReportedTest {
  const [className = ''] = test.path;
  const suites =
    SCRIPT_FILE.test(className) || test.path.length === 1 ? [] : className.split(NAME_SEPARATOR).reverse();
  return {
    path: [...suites, ...(test.selector ?? [])],
    status: test.status,
    failures: test.failures.map((failure) => ({ ...failure, frames: relativeFrames(failure.stack, folder) })),
  };
}
