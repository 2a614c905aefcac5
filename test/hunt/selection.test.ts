import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { hunt } from '../../src/hunt/hunt.js';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, linearHistory, MANIFEST, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';

const TEST = { 'test/add.test.js': FIX['test/add.test.js']! };
const HEADER =
  "const test = require('node:test'); const assert = require('node:assert'); const lib = require('../src/add.js');\n";

describe('selecting by result', () => {
  test('an added table row', async () => {
    const table = (rows: string) =>
      `${HEADER}for (const [a, b, sum] of [\n${rows}]) test(\`\${a}+\${b}\`, () => assert.strictEqual(lib.add(a, b), sum));\n`;
    const { repository, commits } = unfixedHistory('PFF');
    repository.commit('Add a table', { 'test/add.test.js': table('[1, 0, 1],\n') });
    repository.commit('Fix', { ...FIX, 'test/add.test.js': table('[1, 0, 1],\n[2, 3, 5],\n') });
    expect(await answerIn(repository)).toMatchObject({ ...culprit(commits[1]), tests: [{ name: '2+3' }] });
  });

  test('an edited test', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    repository.commit('Add a weak test', {
      'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 0), 2);'),
    });
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('a data file that an unchanged test reads, although another spells out its folder', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    repository.commit('Add cases', {
      'test/data/cases/zero.json': '[1, 0, 1]',
      'test/about.test.js': `${HEADER}test('mentions', () => assert.ok(1, 'See test/data/cases/zero.json'));`,
      'test/cases.test.js': `${HEADER}const folder = require('node:path').join(__dirname, 'data', 'cases');
for (const name of require('node:fs').readdirSync(folder)) {
  const [a, b, sum] = require(folder + '/' + name);
  test(name, () => assert.strictEqual(lib.add(a, b), sum));
}`,
    });
    repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/data/cases/small.json': '[2, 3, 5]' });
    expect(await answerIn(repository)).toMatchObject({
      ...culprit(commits[1]),
      tests: [{ file: 'test/cases.test.js', name: 'small.json' }],
    });
  });

  test('a data file that an unchanged test finds by a glob', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    repository.commit('Add cases', {
      'test/data/cases/sum-zero.json': '[1, 0, 1]',
      'test/about.test.js': `${HEADER}test('mentions', () => assert.ok(1, 'See test/data/cases/'));`,
      'test/list.js': `const folder = __dirname + '/data/cases/';
module.exports = (glob) => require('node:fs').readdirSync(folder).filter((name) => name.startsWith(glob.split('*')[0])).map((name) => [name, require(folder + name)]);`,
      'test/sums.test.js': `${HEADER}for (const [name, [a, b, sum]] of require('./list.js')('sum-*.json'))
  test(name, () => assert.strictEqual(lib.add(a, b), sum));`,
    });
    repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/data/cases/sum-small.json': '[2, 3, 5]' });
    expect(await answerIn(repository)).toMatchObject({
      ...culprit(commits[1]),
      tests: [{ file: 'test/sums.test.js', name: 'sum-small.json' }],
    });
  });

  test('several bugs give several findings, and tests with one answer share one', async () => {
    const repository = new TestRepository();
    const version = (a: number, b: number) => ({
      'package.json': MANIFEST,
      'src/add.js': `exports.a = ${a};\nexports.b = ${b};\n`,
    });
    repository.commit('Start', version(1, 1));
    const first = repository.commit('Break a', version(0, 1));
    const second = repository.commit('Break b', version(0, 0));
    const checks = ['a', 'b', 'a'].map(
      (name) => `test('${name}', () => assert.strictEqual(lib.${name}, 1));\n`,
    );
    repository.commit('Fix', { ...version(1, 1), 'test/both.test.js': HEADER + checks.join('') });
    expect((await huntIn(repository)).findings).toMatchObject([
      { ...culprit(first), tests: [{ name: 'a' }, { name: 'a #2' }] },
      { ...culprit(second), tests: [{ name: 'b' }] },
    ]);
    expect(await answerIn(repository, { tests: [{ file: './test/both.test.js', name: 'b' }] })).toMatchObject(
      culprit(second),
    );
  });

  test('a test that needs its neighbour is run with it', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    const file = `${HEADER}let two;\ntest('sets up', () => { two = 2; });\ntest('adds', () => assert.strictEqual(lib.add(two, 3), 5));\n`;
    repository.commit('Fix', { ...FIX, 'test/add.test.js': file });
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('a module that throws as it loads can be the bug', async () => {
    const { repository } = unfixedHistory('PP');
    const bug = repository.commit('Break', { 'src/add.js': "throw new Error('no such setting');\n" });
    repository.commit('Later');
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });
});

describe('changes with nothing to hunt', () => {
  test('no changed test gives no findings and runs nothing', async () => {
    const { repository } = unfixedHistory('PFP');
    expect(await huntIn(repository)).toMatchObject({ findings: [], probes: [] });
  });

  test('a test of an API that the change adds is not reproduced', async () => {
    const { repository } = unfixedHistory('PP');
    repository.commit('Add half', {
      'src/add.js': 'exports.half = (n) => n / 2;',
      'test/add.test.js': nodeTest('assert.strictEqual(lib.half(4), 2);'),
    });
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'not-reproduced',
      reason: expect.stringContaining('half'),
    });
  });

  test('a test that does not load at the fix is unusable', async () => {
    const { repository } = unfixedHistory('PF');
    repository.commit('Fix', { ...FIX, 'test/add.test.js': `${HEADER}require('./absent.js');` });
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'unusable',
      reason: expect.stringContaining('absent.js'),
    });
  });

  test('a test in an unknown language says what to configure', async () => {
    const { repository } = unfixedHistory('PF');
    repository.commit('Fix', { 'spec/add_spec.rb': 'describe "add"' });
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'unusable',
      reason: expect.stringContaining('Set `test`'),
    });
  });

  test('a test that is not there is an error that says what is', async () => {
    const { repository } = linearHistory('PF');
    const run = (file: string, name?: string) => hunt({ repo: repository.path, tests: [{ file, name }] });
    await expect(run('test/add.test.js', 'multiplies')).rejects.toThrow(/no test named "multiplies".*"adds"/);
    await expect(run('test/none.js')).rejects.toThrow(/no test file "test\/none.js"/);
  });
});

describe('a failing test with no fix', () => {
  test('committed', async () => {
    const { repository, commits } = unfixedHistory('PPFF');
    repository.commit('Show the bug', TEST);
    expect(await answerIn(repository)).toMatchObject({ ...culprit(commits[2]), fixVerified: false });
  });

  test('only in the working tree, which is left as it was', async () => {
    const { repository, commits } = unfixedHistory('PPFF');
    repository.write({ ...TEST, 'staged.txt': '1' });
    repository.git('add', 'staged.txt');
    const contents = () =>
      readdirSync(repository.path, { recursive: true, withFileTypes: true })
        .map((entry) => [
          join(entry.path, entry.name),
          entry.isFile() && readFileSync(join(entry.path, entry.name), 'hex'),
        ])
        .sort();
    const before = contents();
    expect(await huntIn(repository)).toMatchObject({
      fix: commits[3],
      workingTree: true,
      findings: [{ ...culprit(commits[2]), fixVerified: false }],
    });
    expect(contents()).toEqual(before);
  });

  test('an uncommitted fix is verified too', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    repository.write(FIX);
    expect(await answerIn(repository)).toMatchObject({ ...culprit(commits[1]), fixVerified: true });
  });

  test('unrelated work in progress does not hide a committed fix', async () => {
    const { repository, commits } = linearHistory('PFF');
    repository.write({ 'test/draft.test.js': nodeTest('assert.ok(lib);', 'draft') });
    expect(await huntIn(repository)).toMatchObject({ workingTree: false, findings: [culprit(commits[1])] });
  });
});

describe('stopping early', () => {
  test('gives the best answer so far, and never an unconfirmed culprit', async () => {
    const { repository, commits } = linearHistory('PPPPFFFF');
    const stopper = new AbortController();
    const onEvent = (event: any) => event.purpose === 'confirm' && stopper.abort();
    expect(await answerIn(repository, { signal: stopper.signal, onEvent })).toMatchObject({
      verdict: 'candidates',
      commits: [commits[4]],
      complete: false,
    });
  });

  test('before anything has run, says so', async () => {
    const { repository } = linearHistory('PF');
    expect(await answerIn(repository, { config: { 'time-limit': '1ms' } })).toMatchObject({
      commits: [],
      complete: false,
    });
  });
});

test('an exhaustive replay runs every ancestor and measures how far the test goes', async () => {
  const { repository, commits } = linearHistory('UUPFF');
  const { findings, transplantability } = await huntIn(repository, { config: { exhaustive: true } });
  expect(findings).toMatchObject([culprit(commits[3])]);
  expect(transplantability).toMatchObject({
    ancestors: 5,
    commits: 3,
    days: 3,
    sourceCompilability: 0.6,
    testCompilability: 0.6,
    testRunnability: 0.6,
  });
});
