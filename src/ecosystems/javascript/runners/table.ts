import { ava } from './ava.js';
import { jest } from './jest.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import type { Runner } from './runner.js';
import { tape } from './tape.js';
import { vitest } from './vitest.js';

export const RUNNERS: readonly Runner[] = [vitest, jest, mocha, ava, tape, nodeTest];
