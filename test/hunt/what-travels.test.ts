import { expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, MANIFEST, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';

const driver = (folder: string, beforeEach = '') => `const test = require('node:test');
const assert = require('node:assert');
const fs = require('node:fs');
const lib = require('../src/add.js');
const folder = \`\${__dirname}/${folder}/\`;
for (const name of fs.readdirSync(folder)) {
  const { call, want } = JSON.parse(fs.readFileSync(folder + name));
  ${beforeEach}
  test(name, () => assert.strictEqual(lib[call](2, 3), want));
}
`;

test('data that only tests read travels, wherever it lies', async () => {
  const { repository, commits } = unfixedHistory('PFF');
  repository.commit('Add cases', {
    'test/add.test.js': driver('../src/__corpus__'),
    'src/__corpus__/a.json': '{"call":"add","want":-1}',
  });
  repository.commit('Fix', {
    'src/add.js': SOURCES.P,
    'src/__corpus__/a.json': null,
    'src/__corpus__/sum.json': '{"call":"add","want":5}',
  });
  expect(await answerIn(repository)).toMatchObject({ ...culprit(commits[1]), tests: [{ name: 'sum.json' }] });
});

test("an input's expected output travels, although production code uses its folder's name as a word", async () => {
  const repository = new TestRepository();
  const code = (sum) => `exports.add = (a, b) => { const result = ${sum}; return result; };\n`;
  const compares = nodeTest(`const fs = require('node:fs');
    for (const name of fs.readdirSync('test/inputs'))
      assert.strictEqual(lib.add(...require(\`./inputs/\${name}\`)), require(\`../result/\${name}\`));`);
  repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': code('a + b') });
  const bug = repository.commit('Break', { 'src/add.js': code('a - b') });
  repository.commit('Fix', {
    'src/add.js': code('a + b'),
    'test/add.test.js': compares,
    'test/inputs/small.json': '[2, 3]',
    'result/small.json': '5',
  });
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});

test('data that production code reads stays, although a test names it too', async () => {
  const repository = new TestRepository();
  const code = "exports.add = (a, b) => a + b + require('./tables/bias.json');\n";
  repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': code, 'src/tables/bias.json': '0' });
  const bug = repository.commit('Break', { 'src/tables/bias.json': '1' });
  const test = nodeTest("require('../src/tables/bias.json'); assert.strictEqual(lib.add(2, 3), 5);");
  repository.commit('Fix', {
    'src/add.js': `${code}// Exact.\n`,
    'src/tables/bias.json': '0',
    'test/add.test.js': test,
  });
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});

test('of a large set of cases, only those of the fix travel', async () => {
  const { repository, commits } = unfixedHistory('PF');
  const cases = Array.from({ length: 25 }, (_, index) => [
    `test/golden/a${index}.json`,
    '{"call":"newer","want":0}',
  ]);
  const newer = 'exports.newer = () => 0;\n';
  repository.commit('Add a feature', {
    ...Object.fromEntries(cases),
    'src/add.js': SOURCES.F + newer,
    'test/add.test.js': driver('golden', 'assert.ok(lib[call]);'),
  });
  repository.commit('Fix', {
    'src/add.js': SOURCES.P + newer,
    'test/golden/sum.json': '{"call":"add","want":5}',
  });
  const finding = await answerIn(repository);
  expect(finding).toMatchObject(culprit(commits[1]));
  expect(finding.alterations).toContain('Copied test/add.test.js from the fix, with 1 test-side file.');
});

test('`production-files` keeps a file from travelling', async () => {
  const repository = new TestRepository();
  const loader = "module.exports = require(['..', 'test', 'engine.js'].join('/'));\n";
  repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': loader, 'test/engine.js': SOURCES.P });
  const bug = repository.commit('Break', { 'test/engine.js': SOURCES.F });
  repository.commit('Fix', { 'test/engine.js': SOURCES.P, 'test/add.test.js': FIX['test/add.test.js']! });
  expect(await answerIn(repository, { config: { 'production-files': 'test/engine.*' } })).toMatchObject(
    culprit(bug),
  );
});

test('test files beyond the first twenty are run when those show no bug', async () => {
  const { repository, commits } = unfixedHistory('PF');
  const passing = Array.from({ length: 20 }, (_, index) => [`test/a${index}.test.sh`, 'true']);
  repository.commit('Fix', {
    ...Object.fromEntries(passing),
    'src/add.js': SOURCES.P,
    'test/z.test.sh': 'grep -q "a + b" src/add.js',
  });
  const { findings } = await huntIn(repository, { config: { test: 'sh "$FIRSTFAIL_TEST_FILE"' } });
  expect(findings).toMatchObject([{ ...culprit(commits[1]), tests: [{ file: 'test/z.test.sh' }] }]);
});
