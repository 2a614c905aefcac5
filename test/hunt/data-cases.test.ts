import { expect, test } from '@jest/globals';
import { casesAround } from '../../src/transplant/declared-tests.js';
import { signatureOf } from '../../src/verdict/signature.js';
import { answerIn, culprit } from '../support/answers.js';
import { MANIFEST, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';

const { P, F } = SOURCES;

test('a sample among many folders is run by the test file beside them, and without the others', async () => {
  const runner = `const { readdirSync } = require('node:fs');
const test = require('node:test');
const lib = require('../../src/add.js');
for (const name of readdirSync(\`\${__dirname}/samples\`)) {
  const config = require(\`./samples/\${name}/config.js\`);
  test(name, () => config.test(lib));
}
`;
  const sample = (code: string) => `module.exports = { test(lib) { ${code} } };\n`;
  const others = Object.fromEntries(
    ['sums', 'texts'].flatMap((suite) => [
      [`test/${suite}/test.js`, runner],
      ...[...Array(20).keys()].map((n) => [`test/${suite}/samples/old-${n}/config.js`, 'process.exit(3);\n']),
    ]),
  );
  const repository = new TestRepository();
  repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': P, ...others });
  const broken = repository.commit('Break', { 'src/add.js': F });
  repository.commit('Fix', {
    'src/add.js': P,
    'test/sums/samples/five/config.js': sample("require('node:assert').equal(lib.add(2, 3), 5);"),
  });
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(broken),
    tests: [{ file: 'test/sums/test.js', name: 'five' }],
  });
});

test('older commits keep their own expected output for the cases that the fix leaves alone', async () => {
  const file =
    nodeTest(`const read = (name) => require('node:fs').readFileSync(\`\${__dirname}/data/\${name}\`, 'utf8');
  assert.strictEqual(lib.name, read('name.txt'));
  for (const row of read('sums.txt').trim().split('\\n')) {
    const [a, b, sum] = row.split(' ').map(Number);
    assert.strictEqual(lib.add(a, b), sum);
  }`);
  const version = (code: string, name: string) => ({
    'src/add.js': `${code}exports.name = '${name}';\n`,
    'test/data/name.txt': name,
  });
  const repository = new TestRepository();
  const tests = { 'test/add.test.js': file, 'test/data/sums.txt': '1 0 1\n' };
  repository.commit('Start', { 'package.json': MANIFEST, ...tests, ...version(P, 'old') });
  const broken = repository.commit('Break', version(F, 'old'));
  repository.commit('Reword', version(F, 'new'));
  repository.commit('Fix', {
    ...version(P, 'new'),
    'test/add.test.js': `${file}// Edited.\n`,
    'test/data/sums.txt': '1 0 1\n2 3 5\n',
  });
  const finding = await answerIn(repository);
  expect(finding).toMatchObject(culprit(broken));
  expect(finding.alterations.join()).toContain('their own test data');
});

test('but a commit is not blamed for giving the test the input that shows an older bug', async () => {
  const file =
    nodeTest(`const read = (name) => require('node:fs').readFileSync(\`\${__dirname}/data/\${name}\`, 'utf8');
  const [a, b] = ['a.txt', 'b.txt'].map(read).map(Number);
  assert.strictEqual(lib.name === read('name.txt') && lib.add(a, b), a + b);`);
  const named = (name: string, code = F) => ({
    'src/add.js': `${code}exports.name = '${name}';\n`,
    'test/data/name.txt': name,
  });
  const repository = new TestRepository();
  const start = { 'package.json': MANIFEST, 'test/data/b.txt': '0' };
  repository.commit('Start', { ...start, ...named('old') });
  repository.commit('Use another number', { 'test/data/b.txt': '3' });
  repository.commit('Reword', named('new'));
  repository.commit('Fix', {
    ...named('new', P),
    'test/data/a.txt': '2',
    'test/add.test.js': file,
  });
  expect((await answerIn(repository)).verdict).toMatch(/^(?:at-least-since|since-first-commit)$/);
});

test('and their own helper, when a commit changed it along with what it calls', async () => {
  const version = (code: string, isWrapped: boolean) => ({
    'src/add.js': `${code}exports.open = () => ${isWrapped ? '[exports]' : 'exports'};\n`,
    'test/helper.js': `exports.opened = () => require('../src/add.js').open()${isWrapped ? '[0]' : ''};\n`,
  });
  const repository = new TestRepository();
  repository.commit('Start', { 'package.json': MANIFEST, ...version(P, false) });
  const broken = repository.commit('Break', version(F, false));
  repository.commit('Wrap', version(F, true));
  repository.commit('Fix', {
    ...version(P, true),
    'test/add.test.js': nodeTest("assert.strictEqual(require('./helper.js').opened().add(2, 3), 5);"),
  });
  const finding = await answerIn(repository);
  expect(finding).toMatchObject(culprit(broken));
  expect(finding.alterations.join()).toContain('their own test/helper.js');
});

test('a result that is undefined is a bug, and no name that the change adds', async () => {
  const { repository } = unfixedHistory('P');
  const wrap = (body: string) => ({ 'src/add.js': `exports.wrap = (n) => { ${body}; };\n` });
  repository.commit('Wrap', wrap('return { n }'));
  const broken = repository.commit('Break', wrap('n = { n }'));
  repository.commit('Fix', {
    ...wrap('return { n }'),
    'test/add.test.js': nodeTest('assert.strictEqual(lib.wrap(2).n, 2);'),
  });
  expect(await answerIn(repository)).toMatchObject(culprit(broken));
});

test('the cases of a data file are known by the headings of the changed lines', () => {
  const lines = [
    '[case testOld]',
    'a',
    '[case testEdited]',
    'b',
    '[case testNew]',
    'test = 1',
    '[case testLast]',
  ];
  expect(casesAround([{ start: 4, count: 3 }], lines)).toEqual(['testEdited', 'testNew']);
});

test('two long comparisons differ by their ends, and not by the length of a path before them', () => {
  const context = { root: '/r', testFile: 't', isTestSide: () => true, read: () => undefined };
  const textOf = (folder: string, end: string) =>
    signatureOf(
      { kind: 'assertion', message: `/tmp/${folder} ${'line\n'.repeat(2000)}${end}`, stack: '' },
      context,
    ).text;
  expect(textOf('a', '+1')).toBe(textOf('longer', '+1'));
  expect(textOf('a', '+1')).not.toBe(textOf('a', '+2'));
});

test('a data file is read by a test of another package that gives its folder by a relative path', async () => {
  const file = nodeTest(`const folder = require('node:path').join(__dirname, '../../cases/testdata');
  for (const name of require('node:fs').readdirSync(folder)) assert.strictEqual(lib.add(2, 3), Number.parseInt(name));`);
  const repository = new TestRepository();
  repository.commit('Start', {
    'package.json': MANIFEST,
    'core/src/add.js': P,
    'core/test/add.test.js': file,
  });
  const broken = repository.commit('Break', { 'core/src/add.js': F });
  repository.commit('Fix', { 'core/src/add.js': P, 'cases/testdata/5.txt': 'five' });
  expect(await answerIn(repository)).toMatchObject(culprit(broken));
});

/** Each case file holds a sum. The reader fits only the code of its own mode. */
function withReader(code: string, mode: number, check = 'assert.strictEqual') {
  const reader = `${'\n'.repeat(mode)}const { readdirSync, readFileSync } = require('node:fs');
const test = require('node:test');
const assert = require('node:assert');
const lib = require('../src/add.js');
const folder = require('node:path').join(__dirname, 'cases');
for (const file of readdirSync(folder)) {
  const [a, b, sum] = readFileSync(\`\${folder}/\${file}\`, 'utf8').split(' ').map(Number);
  test(file, () => { if (lib.mode !== ${mode}) throw new RangeError('wrong mode'); ${check}(lib.add(a, b), sum); });
}
`;
  return { 'src/add.js': `${code}exports.mode = ${mode};\n`, 'test/cases.test.js': reader };
}

test("a case that the fix adds is run by an older commit's own reader, also below commits that do not load", async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'package.json': MANIFEST,
    'test/cases/one.txt': '1 0 1',
    ...withReader(P, 1),
  });
  const broken = repository.commit('Break', withReader(F, 1));
  repository.commit('Begin a new mode', withReader(SOURCES.U, 2));
  repository.commit('Finish it', withReader(F, 2));
  repository.commit('Fix', { ...withReader(P, 2), 'test/cases/five.txt': '2 3 5' });
  const finding = await answerIn(repository);
  expect(finding).toMatchObject({ ...culprit(broken), tests: [{ name: 'five.txt' }] });
  expect(finding.alterations.join()).toContain('their own test/cases.test.js');
});

test('but a commit is not blamed for making the reader check more', async () => {
  const repository = new TestRepository();
  const start = { 'package.json': MANIFEST, 'test/cases/one.txt': '1 0 1' };
  repository.commit('Start', { ...start, ...withReader(F, 1, 'assert.ok') });
  repository.commit('Compare', withReader(F, 1));
  repository.commit('Use a new mode', withReader(F, 2));
  repository.commit('Fix', { ...withReader(P, 2), 'test/cases/five.txt': '2 3 5' });
  expect((await answerIn(repository)).verdict).toMatch(/^(?:at-least-since|since-first-commit)$/);
});

test('testdata belongs to the tests beside it, which are run without its other cases', async () => {
  const reader = nodeTest(`const folder = require('node:path').join(__dirname, 'testdata', 'sums');
  for (const name of require('node:fs').readdirSync(folder)) {
    assert.ok(!name.startsWith('old'), 'It ran another case.');
    assert.strictEqual(lib.add(2, 3), 5);
  }`).replace('../src', '../../src');
  const others = [...Array(20).keys()].map((n) => [`test/marker/testdata/sums/old-${n}.txt`, '']);
  const repository = new TestRepository();
  repository.commit('Start', {
    'package.json': MANIFEST,
    'src/add.js': P,
    'test/marker/all.test.js': reader.replace('"adds"', '"adds " + ["fi", "ve"].join("")'),
    'elsewhere/test/words.test.js': "require('node:test')('sums', () => {});\n",
    ...Object.fromEntries(others),
  });
  const broken = repository.commit('Break', { 'src/add.js': F });
  repository.commit('Fix', { 'src/add.js': P, 'test/marker/testdata/sums/five.txt': '' });
  expect(await answerIn(repository)).toMatchObject({
    ...culprit(broken),
    tests: [{ file: 'test/marker/all.test.js' }],
  });
});
