import { ava } from './ava.js';
import { bun } from './bun.js';
import { jasmine } from './jasmine.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { qunit } from './qunit.js';
import type { Runner } from './runner.js';
import { tap } from './tap.js';
import { tape } from './tape.js';
import { uvu } from './uvu.js';
import { vitest } from './vitest.js';

export const RUNNERS: readonly Runner[] = [
  vitest,
  jest,
  mocha,
  ava,
  tape,
  nodeTest,
  tap,
  uvu,
  jasmine,
  qunit,
  bun,
];
