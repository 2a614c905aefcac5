import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { nodeTest, SOURCES } from '../support/history.js';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

const ADDS = nodeTest('assert.strictEqual(lib.add(2, 3), 5);');
const CONTROLS_ONLY = { sample: { size: 0, seed: 1 } };
const manifest = (script: string, devDependencies = {}) => ({
  'package.json': JSON.stringify({ name: 'sample', scripts: { test: script }, devDependencies }),
});

function history(start: Files, broken: Files, fix: Files) {
  const repository = new TestRepository();
  repository.commit('Start', start);
  const bug = repository.commit('Break', broken);
  repository.commit('Fix', { ...start, ...fix });
  return { repository, bug };
}

test('shipped code in a folder named spec does not travel', async () => {
  const { repository, bug } = history(
    {
      ...manifest('node --test'),
      'src/add.js': "module.exports = require('./spec/sum.js');",
      'src/spec/sum.js': SOURCES.P,
    },
    { 'src/spec/sum.js': SOURCES.F },
    { 'test/add.test.js': ADDS },
  );
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});

test("a bug that shows only with the variables of the project's scripts is hunted with them", async () => {
  const scripts = { test: 'npm run unit && MODE=strict npm run unit', unit: 'node --test' };
  const { repository, bug } = history(
    { 'package.json': JSON.stringify({ name: 'sample', scripts }), 'src/add.js': SOURCES.P },
    { 'src/add.js': `${SOURCES.P}if (process.env.MODE) { ${SOURCES.F} }` },
    { 'test/add.test.js': ADDS },
  );
  const result = await huntIn(repository);
  expect(result.findings).toMatchObject([culprit(bug)]);
  expect(JSON.stringify(result)).toContain('MODE=strict node:test, as package.json does.');
});

test("a tool's missing peer is installed without trying the build", async () => {
  const built = join(temporaryFolder(), 'built');
  const scripts = { test: 'node --test', build: `touch ${built}` };
  const devDependencies = { 'use-sync-external-store': '1.2.0', react: '18.3.1' };
  const { repository, bug } = history(
    { 'package.json': JSON.stringify({ name: 'sample', scripts, devDependencies }), 'src/add.js': SOURCES.P },
    { 'src/add.js': SOURCES.F },
    { 'test/add.test.js': `require('use-sync-external-store/shim');\n${ADDS}` },
  );
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
  expect(existsSync(built)).toBe(false);
});

test('the settings choose the runner, its arguments and its folder', async () => {
  const { repository, bug } = history(
    { ...manifest('jest'), 'src/add.js': SOURCES.P },
    { 'src/add.js': SOURCES.F },
    {
      'test/globals.js': "globalThis.it = require('node:test');",
      'test/add.test.js':
        "it('adds', () => require('node:assert').equal(require('../src/add.js').add(2, 3), 5));",
    },
  );
  const config = {
    runner: 'node:test',
    'runner-args': '--require ./globals.js',
    'working-directory': 'test',
  };
  expect(await answerIn(repository, { config })).toMatchObject(culprit(bug));
});

test.each([
  ['node:test', manifest('node --test')],
  ['vitest', manifest('vitest', { vitest: '^2.1.0' })],
])('under %s, a rejection that nothing handles fails its test', async (runner, files) => {
  const source = (guard: string) => ({
    'src/notify.mjs': `export const notify = (send) => void send()${guard};`,
  });
  const wait = runner === 'vitest' ? 'await new Promise((done) => setTimeout(done, 50));' : '';
  const { repository } = history({ ...files, ...source('.catch(() => {})') }, source(''), {
    'test/notify.test.mjs': `import { test } from '${runner}'; import { notify } from '../src/notify.mjs';
test('is fine', () => {});
test('survives', async () => {
  notify(() => new Promise((_, reject) => setTimeout(reject, 5, new Error('offline'))));
  ${wait}
});`,
  });
  expect(await answerIn(repository, CONTROLS_ONLY)).toMatchObject({
    fixVerified: true,
    tests: [{ name: 'survives' }],
    failure: 'Error: offline',
  });
});

test('a test of types is run by the type checker', async () => {
  const source = (type: string) => ({
    'src/first.ts': `export const first = <T>(list: T[]): ${type} => list[0];`,
  });
  const compilerOptions = {
    strict: true,
    module: 'preserve',
    lib: ['es2022'],
    skipLibCheck: true,
    types: [],
  };
  const { repository } = history(
    {
      ...manifest('vitest --typecheck', { vitest: '^2.1.0', typescript: '~5.7.0' }),
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      ...source('T'),
    },
    source('unknown'),
    {
      'src/first.test-d.ts': `import { expectTypeOf, test } from 'vitest'; import { first } from './first';
test('keeps the type', () => { expectTypeOf(first([1])).toEqualTypeOf<number>(); });`,
    },
  );
  expect(await answerIn(repository, CONTROLS_ONLY)).toMatchObject({
    fixVerified: true,
    failure: expect.stringContaining('unknown'),
  });
});

testWith('chromium')("vitest's browser mode runs in the installed Chrome", async () => {
  const source = (tag: string) => ({
    'src/box.js': `export const box = () => document.createElement('${tag}');`,
  });
  const browser = {
    enabled: true,
    headless: true,
    provider: 'playwright',
    instances: [{ browser: 'chromium' }],
  };
  const { repository } = history(
    {
      ...manifest('vitest', { vitest: '3.2.4', '@vitest/browser': '3.2.4', playwright: '1.54.2' }),
      'vitest.config.mjs': `export default ${JSON.stringify({ test: { browser } })};`,
      ...source('div'),
    },
    source('span'),
    {
      'test/box.test.js': `import { expect, test } from 'vitest'; import { box } from '../src/box.js';
test('is a block', () => { expect(box().tagName).toBe('DIV'); });`,
    },
  );
  expect(await answerIn(repository, CONTROLS_ONLY)).toMatchObject({
    fixVerified: true,
    failure: expect.stringContaining('SPAN'),
  });
});

test('a new test is reached although an older one fails and ends the run', async () => {
  const { repository } = history(
    { ...manifest('mocha', { mocha: '^10.0.0' }), 'src/add.js': SOURCES.P, 'test/add.js': stopsEarly('') },
    { 'src/add.js': SOURCES.F },
    {
      'test/add.js': stopsEarly(
        "it('adds', () => assert.strictEqual(require('../src/add.js').add(2, 3), 5));",
      ),
    },
  );
  expect(await answerIn(repository, CONTROLS_ONLY)).toMatchObject({
    fixVerified: true,
    tests: [{ name: 'adds' }],
  });

  function stopsEarly(more: string) {
    return `const assert = require('assert');
it('is fine', () => {});
it('needs a server', () => { after = () => assert.fail('no server to stop'); assert.fail('offline'); });
let after; afterEach(() => after?.());
it('comes later', () => {});
${more}`;
  }
});
