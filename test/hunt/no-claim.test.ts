import { afterEach, describe, expect, test } from '@jest/globals';
import { verdictSentence } from '../../src/report/verdict-sentence.js';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';

const NEEDS_VARIABLE = {
  ...FIX,
  'test/add.test.js': nodeTest('assert.strictEqual(lib.add(Number(process.env.SHOP_SAMPLE), 3), 5);'),
};

afterEach(() => {
  delete process.env.SHOP_SAMPLE;
});

describe('a test that fails at the fix', () => {
  test('is not hunted when the change is given as a fix, and the variable that it lacks is named', async () => {
    process.env.SHOP_SAMPLE = '2';
    const { repository } = unfixedHistory('PF');
    const fix = repository.commit('Fix', NEEDS_VARIABLE);
    const { findings, probes } = await huntIn(repository, { fix });
    expect(findings).toMatchObject([{ verdict: 'unusable', commits: [], complete: true }]);
    expect(findings[0]!.reason).toMatch(/^At the fix it fails: [\s\S]*NaN/);
    expect(findings[0]!.cure).toContain('`SHOP_SAMPLE`');
    expect(new Set(probes.map(({ commit }) => commit))).toEqual(new Set([fix]));
  });

  test('leads the answer, before a test that passes everywhere', async () => {
    const { repository } = unfixedHistory('PF');
    const fix = repository.commit('Fix', {
      ...NEEDS_VARIABLE,
      'test/loads.test.js': nodeTest('assert.ok(lib);'),
    });
    const { findings } = await huntIn(repository, { fix });
    expect(findings.map(({ verdict }) => verdict)).toEqual(['unusable', 'not-reproduced']);
  });

  test("also shows the error of the project's own build, which may be why", async () => {
    const { repository } = unfixedHistory('PF');
    const scripts = { build: 'echo "Error: no generator" && exit 1', test: 'node --test' };
    const fix = repository.commit('Fix', {
      ...FIX,
      'package.json': JSON.stringify({ name: 'sample', scripts }),
      'src/add.js': `require('node:fs').readFileSync('made-by-the-build');\n${SOURCES.P}`,
    });
    expect((await answerIn(repository, { fix })).reason).toMatch(
      /ENOENT[\s\S]*source-build stage: [\s\S]*Error: no generator/,
    );
  });

  test('names no commit when it has no fix and no ancestor passes', async () => {
    const { repository } = unfixedHistory('FF');
    repository.commit('Add a failing test', { 'test/add.test.js': FIX['test/add.test.js']! });
    const result = await huntIn(repository, { fix: 'HEAD' });
    expect(result.findings).toMatchObject([{ verdict: 'unusable', commits: [] }]);
    expect(verdictSentence(result.findings[0]!, result, String)).toBe(
      'No commit can be named, because the test never passed.',
    );
  });

  test('is hunted when the change only adds it, and an ancestor passes', async () => {
    const { repository, commits } = unfixedHistory('PF');
    repository.commit('Add a failing test', { 'test/add.test.js': FIX['test/add.test.js']! });
    expect(await answerIn(repository, { fix: 'HEAD' })).toMatchObject({
      ...culprit(commits[1]),
      fixVerified: false,
    });
  });

  test('is not hunted beside a test of another suite that the change fixes', async () => {
    const { repository, commits } = unfixedHistory('PF');
    repository.commit('Fix', {
      ...FIX,
      'test/a.test.js': nodeTest("assert.strictEqual(require('../src/other.js').revision, 0);", 'other'),
    });
    // A test-build that is told its file makes each file a suite of its own.
    const config = { 'test-build': 'test -f "$FIRSTFAIL_TEST_FILE"' };
    const { findings, notes } = await huntIn(repository, { config });
    expect(findings).toMatchObject([culprit(commits[1])]);
    expect(notes).toContain('Still failing at the fix, and not followed: other.');
  });
});

test('running out of time in the controls is said as that', async () => {
  const { repository } = unfixedHistory('PF');
  repository.commit('Fix', FIX);
  expect(
    await answerIn(repository, { config: { install: 'sleep 60', 'stage-time-limit': '2s' } }),
  ).toMatchObject({
    verdict: 'unusable',
    complete: false,
    reason: 'At the fix it ran out of time in the install stage.',
    cure: 'Raise `stage-time-limit`.',
  });
});

test("one test's clear result does not keep another from being adapted", async () => {
  const { repository } = unfixedHistory('F');
  const source = (add: string, twice: string, zero: number) => ({
    'src/add.js': `${add}exports.twice = (n) => ${twice};\nexports.zero = ${zero};\n`,
  });
  const tests = (more: string, added: string) => ({
    'test/add.test.js': `${nodeTest(`assert.strictEqual(lib.zero, 0);\n  ${more}`, 'twice')}${added}`,
  });
  repository.commit('Add twice', source(SOURCES.P, '2 * n', 1));
  const breaksTwice = repository.commit('Break twice', source(SOURCES.P, '3 * n', 1));
  const breaksAdd = repository.commit('Break add', source(SOURCES.F, '3 * n', 1));
  repository.commit('Mend zero', { ...source(SOURCES.F, '3 * n', 0), ...tests('', '') });
  repository.commit('Fix', {
    ...source(SOURCES.P, '2 * n', 0),
    ...tests(
      'assert.strictEqual(lib.twice(2), 4);',
      "test('adds', () => { assert.strictEqual(lib.add(2, 3), 5); });\n",
    ),
  });
  expect((await huntIn(repository)).findings).toMatchObject([culprit(breaksTwice), culprit(breaksAdd)]);
});
