import type { HuntOptions } from '../../src/context/options.js';
import { findPythons } from '../../src/ecosystems/python/install/find-pythons.js';
import { hunt } from '../../src/hunt/hunt.js';
import { installedToolchains } from '../../src/process/toolchains.js';
import { testIf } from './needs.js';
import type { TestRepository } from './repository.js';

const env = process.env as Record<string, string>;
const search = { folders: [], env, hints: env, signal: new AbortController().signal };
export const PYTHON_MINORS = (await installedToolchains(search)(findPythons))
  .filter(({ version }) => version[0] === 3)
  .map(({ version }) => version[1]);

export const pythonTest = testIf(PYTHON_MINORS.length > 0, 'Python 3');

export async function findingsIn(repository: TestRepository, options: HuntOptions = {}) {
  return (await hunt({ repo: repository.path, ...options, config: { jobs: 1, ...options.config } })).findings;
}

export function unittestFile(imports: string, ...lines: string[]) {
  const body = lines.map((line) => `        ${line}\n`).join('');
  return `import unittest\n${imports}\nclass AddTests(unittest.TestCase):\n    def test_add(self):\n${body}`;
}

export const GOOD = 'def add(a, b):\n    return a + b\n';
export const BAD = 'def add(a, b):\n    return a - b\n';
