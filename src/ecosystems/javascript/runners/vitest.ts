import { posix } from 'node:path';
import { readJestReport } from './jest-report.js';
import { namePattern, type Runner, type RunnerRequest, startedBy } from './runner.js';

export const vitest: Runner = {
  name: 'vitest',
  package: 'vitest',
  modules: ['vitest'],
  startedAt: startedBy('vitest'),
  configFile: /^vitest\.(?:config|workspace)\.\w+$/,
  valueFlags: ['--config', '-c', '--environment', '--pool', '--testTimeout'],
  switchFlags: /^--(?:globals|dom)$/,
  compiles: true,
  plan(request) {
    const { path, scratch, flags, minimal, major } = request;
    const pattern = namePattern(request);
    const reportPath = posix.join(scratch, 'report.json');
    const configPath = posix.join(scratch, 'vitest.config.mjs');
    const args = [
      'run',
      path,
      ...(minimal ? ['--config', configPath] : flags),
      '--reporter=json',
      `--outputFile=${reportPath}`,
      '--coverage.enabled=false',
      ...(major === 0 ? [] : ['--typecheck.enabled=false']),
      ...(pattern ? [`--testNamePattern=${pattern}`] : []),
    ];
    return {
      command: { program: 'vitest', args },
      files: minimal ? { [configPath]: minimalConfig(request, minimal.conditions) } : {},
      reportPath,
      read: ([report]) => readJestReport(report, path),
    };
  },
};

function minimalConfig({ root, file }: RunnerRequest, own: string[]): string {
  const resolve = own.length > 0 ? { conditions: [...own, 'module', 'node'] } : {};
  const include = [file.replace(/[^\w/.-]/g, '?')];
  return `export default ${JSON.stringify({ root, resolve, ssr: { resolve }, test: { include, globals: true } })};\n`;
}
