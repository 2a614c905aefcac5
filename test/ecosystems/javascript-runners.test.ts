import { expect, test } from '@jest/globals';
import { answerIn, culprit } from '../support/answers.js';
import { SOURCES } from '../support/history.js';
import { type Files, TestRepository } from '../support/repository.js';

const LOAD = "const assert = require('node:assert'); const lib = require('../src/add.js');\n";
// Titles hold characters that a filter could take for a pattern. The first test throws in old commits.
const BDD = `describe('sums', () => {
  it('is new', () => lib.half(4));
  it('adds (2+3) [a|b]', () => assert.strictEqual(lib.add(2, 3), 5));
});`;

const TAP = `const lib = require('../src/add.js');
require('tap').test('sums', async (t) => {
  t.test('is new', async (st) => { st.equal(lib.half(4), 2); });
  t.test('adds (2+3) [a|b]', async (st) => { st.equal(lib.add(2, 3), 5); });
});`;

const RUNNERS: Record<string, { manifest: object; files: Files; name: string }> = {
  jest: {
    manifest: {
      scripts: { test: 'eslint . && jest --coverage' },
      devDependencies: { jest: '^29.7.0', eslint: '^9' },
    },
    files: { 'test/add.test.js': LOAD + BDD },
    name: 'sums > adds (2+3) [a|b]',
  },
  vitest: {
    manifest: { scripts: { test: 'vitest' }, devDependencies: { vitest: '^2.1.0' } },
    files: {
      'test/add.test.ts': `import assert from 'node:assert'; import { describe, it } from 'vitest';
import * as lib from '../src/add.js';\n${BDD}`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  mocha: {
    manifest: {
      scripts: { test: 'mocha --bail -r test/setup.js test' },
      devDependencies: { mocha: '^10.8.0' },
    },
    files: {
      'test/setup.js': "globalThis.assert = require('node:assert');",
      'test/add.js': `const lib = require('../src/add.js');\n${BDD}`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  'node:test': {
    manifest: {},
    files: {
      'test/add.test.js': `${LOAD}require('node:test')('sums', async (t) => {
  await t.test('is new', () => lib.half(4));
  await t.test('adds (2+3) [a|b]', () => assert.strictEqual(lib.add(2, 3), 5));
});`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  ava: {
    manifest: { scripts: { test: 'xo && ava' }, devDependencies: { ava: '^6.2.0' } },
    files: {
      'test/add.js': `const test = require('ava'); const lib = require('../src/add.js');
test('is new', (t) => t.is(lib.half(4), 2));
test('adds (2+3) [a|b]', (t) => t.is(lib.add(2, 3), 5));`,
    },
    name: 'adds (2+3) [a|b]',
  },
  tape: {
    manifest: { scripts: { test: "tape 'test/**/*.js'" }, devDependencies: { tape: '^5.9.0' } },
    files: {
      'test/add.js': `const lib = require('../src/add.js');
require('tape')('sums', (t) => {
  t.test('is new', (st) => { st.equal(lib.half(4), 2); st.end(); });
  t.test('adds (2+3) [a|b]', (st) => { st.plan(1); st.equal(lib.add(2, 3), 5); });
  t.end();
});`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  tap: {
    manifest: { scripts: { test: 'tap' }, devDependencies: { tap: '^16.3.0' } },
    files: { 'test/add.js': TAP },
    name: 'sums > adds (2+3) [a|b]',
  },
  uvu: {
    manifest: { scripts: { test: 'uvu test' }, devDependencies: { uvu: '^0.5.6' } },
    files: {
      'test/add.mjs': `import { suite, test } from 'uvu'; import { is } from 'uvu/assert'; import lib from '../src/add.js';
test('is new', () => lib.half(4));
test.run();
const sums = suite('sums');
sums('adds (2+3) [a|b]', () => is(lib.add(2, 3), 5));
sums.run();`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  jasmine: {
    manifest: { scripts: { test: 'jasmine' }, devDependencies: { jasmine: '^5.5.0' } },
    files: {
      'spec/addSpec.js':
        LOAD + BDD.replace('assert.strictEqual(lib.add(2, 3), 5)', 'expect(lib.add(2, 3)).toBe(5)'),
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  qunit: {
    manifest: { scripts: { test: 'qunit' }, devDependencies: { qunit: '^2.23.0' } },
    files: {
      'test/add.js': `const lib = require('../src/add.js');
QUnit.module('sums');
QUnit.test('is new', (assert) => assert.equal(lib.half(4), 2));
QUnit.test('adds (2+3) [a|b]', (assert) => assert.equal(lib.add(2, 3), 5));`,
    },
    name: 'sums > adds (2+3) [a|b]',
  },
  bun: {
    manifest: { scripts: { test: 'bun test' } },
    files: { 'test/add.test.js': `const { describe, it } = require('bun:test');\n${LOAD}${BDD}` },
    name: 'sums > adds (2+3) [a|b]',
  },
  'a script that prints TAP': {
    manifest: { scripts: { test: 'node test/*.js | cat' } },
    files: {
      'test/add.test.js': `const sum = require('../src/add.js').add(2, 3);
console.log(sum === 5 ? 'ok 1 - adds' : \`not ok 1 - adds\\n  ---\\n  found: \${sum}\\n  ...\`);`,
    },
    name: 'adds',
  },
};

test.each(Object.keys(RUNNERS))(
  '%s finds the culprit, from before the project had any runner',
  async (runner) => {
    const { manifest, files, name } = RUNNERS[runner]!;
    const repository = new TestRepository();
    repository.commit('Start', { 'package.json': '{"name":"sample"}', 'src/add.js': SOURCES.P });
    const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
    repository.commit('Fix', {
      'package.json': JSON.stringify({ name: 'sample', ...manifest }),
      'src/add.js': `${SOURCES.P}exports.half = (n) => n / 2;\n`,
      ...files,
    });
    expect(await answerIn(repository, { config: { jobs: 1 } })).toMatchObject({
      ...culprit(bug),
      tests: [{ name }],
      failure: expect.stringContaining('-1'),
    });
  },
);

test("a configuration that cannot load in old commits gives way to the commit's own", async () => {
  const repository = new TestRepository();
  const manifest = JSON.stringify({ name: 'sample', devDependencies: { mocha: '^10.8.0' } });
  repository.commit('Start', { 'package.json': manifest, 'src/add.js': SOURCES.P });
  const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
  repository.commit('Add a logger', {
    'src/logger.js': '',
    '.mocharc.json': '{"require":"./src/logger.js"}',
  });
  repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/add.js': LOAD + BDD });
  const tests = [{ file: 'test/add.js', name: 'adds (2+3) [a|b]' }];
  expect(await answerIn(repository, { tests })).toMatchObject(culprit(bug));
});

test('a TypeScript test runs under a runner that has no loader for it', async () => {
  const repository = new TestRepository();
  const source = (operator: string) => ({
    'src/add.ts': `export const add = (a: number, b: number) => a ${operator} b;\n`,
  });
  repository.commit('Start', { 'package.json': '{"name":"sample","type":"module"}', ...source('+') });
  const bug = repository.commit('Break', source('-'));
  repository.commit('Fix', {
    ...source('+'),
    'src/add.test.ts': `import assert from 'node:assert'; import test from 'node:test'; import { add } from './add.js';
test('adds', () => assert.strictEqual(add(2, 3) as number, 5));`,
  });
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});
