// The configuration of `npm run test:unit`: every test file that starts no process.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import config from './jest.config.js';

const TESTS = resolve('test');

export default {
  ...config,
  maxWorkers: '100%',
  testMatch: readdirSync(TESTS, { recursive: true })
    .filter((path) => path.endsWith('.test.ts') && !startsProcesses(join(TESTS, path)))
    .map((path) => `<rootDir>/test/${path.replaceAll(sep, '/')}`),
};

/** Whether a file, or a helper under test/ that it imports, imports execa or node:child_process. */
function startsProcesses(path) {
  const imports = readFileSync(path, 'utf8').matchAll(/^import (?!type )[^;]*?'([^']+)';$/gm);
  return [...imports].some(([, name]) => {
    if (!name.startsWith('.')) return name === 'execa' || name === 'node:child_process';
    const helper = resolve(dirname(path), name.replace(/\.js$/, '.ts'));
    return helper.startsWith(TESTS + sep) && existsSync(helper) && startsProcesses(helper);
  });
}
