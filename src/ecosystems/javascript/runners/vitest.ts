import { posix } from 'node:path';
import type { FileReport } from '../../../model/test-run.js';
import { shimPath } from '../../shim-path.js';
import { eventsOf } from './events.js';
import { readJestReport } from './jest-report.js';
import { namePattern, type Runner, type RunnerRequest, startedBy } from './runner.js';
import { withStrayErrors } from './stray-errors.js';

export const vitest: Runner = {
  name: 'vitest',
  package: 'vitest',
  modules: ['vitest', 'vite-plus/test'],
  startedAt: startedBy('vitest'),
  wrappers: /^vp$/,
  configFile: /^vitest\.(?:config|workspace)\.\w+$/,
  valueFlags: ['--config', '-c', '--environment', '--pool', '--testTimeout'],
  switchFlags: /^--(?:globals|dom)$/,
  hasGlobals: true,
  compiles: true,
  plan(request) {
    const { path, scratch, flags, minimal, major, checksTypes } = request;
    const pattern = namePattern(request);
    const reportPath = posix.join(scratch, 'report.json');
    const configPath = posix.join(scratch, 'vitest.config.mjs');
    const args = [
      'run',
      path,
      ...(minimal ? ['--config', configPath] : []),
      ...flags,
      '--reporter=json',
      `--reporter=${shimPath('javascript', 'vitest-reporter.mjs')}`,
      `--outputFile=${reportPath}`,
      '--coverage.enabled=false',
      ...(major === 0 ? [] : [`--typecheck.enabled=${checksTypes}`]),
      ...(pattern ? [`--testNamePattern=${pattern}`] : []),
    ];
    return {
      command: { program: 'vitest', args, env: { FIRSTFAIL_EVENTS: `${reportPath}l` } },
      files: minimal ? { [configPath]: minimalConfig(request, minimal.conditions) } : {},
      reportPath: `${reportPath}*`,
      read: (reports) => readReports(reports, request),
    };
  },
};

/** Joins vitest's JSON report and the events of our own reporter. */
function readReports(reports: readonly string[], { path, checksTypes }: RunnerRequest): FileReport {
  const isEvents = (text: string): boolean => /^\{"(?:stray|error)":/.test(text);
  const report = readJestReport(
    reports.find((text) => !isEvents(text)),
    path,
    checksTypes,
  );
  const events = reports.filter(isEvents).flatMap(eventsOf);
  const error = events.find((event) => event.error)?.error;
  if (error) return { results: [], error };
  return {
    ...report,
    results: withStrayErrors(
      report.results,
      events.flatMap(({ stray }) => stray ?? []),
    ),
  };
}

function minimalConfig({ root, file }: RunnerRequest, own: string[]): string {
  const resolve = own.length > 0 ? { conditions: [...own, 'module', 'node'] } : {};
  const include = [file.replace(/[^\w/.-]/g, '?')];
  return `export default ${JSON.stringify({ root, resolve, ssr: { resolve }, test: { include, globals: true } })};\n`;
}
