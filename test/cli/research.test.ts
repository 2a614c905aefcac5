import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { spreadOf } from '../../src/metrics/statistics.js';
import { locateTest } from '../../src/research/locate-test.js';
import { MANIFEST, nodeTest } from '../support/history.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { firstfail, firstfailJson } from './run-cli.js';

const clones = temporaryFolder();
const folder = temporaryFolder();
const repository = new TestRepository(join(clones, 'acme/sum-library'));
const add = (...lines: string[]) => ({
  'src/add.js': `${['exports.add = (a, b) => {', ...lines, '};'].join('\n')}\n`,
});

const root = repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': 'exports.sum = 1;\n' });
const good = repository.commit('Add', add('const x = a;', 'const y = b;', 'return x + y;'));
const bug = repository.commit('Break', {
  ...add('const x = a;', 'const y = b;', 'return x - y;'),
  'src/big.js': 'void 0;\n'.repeat(30),
});
const later = repository.commit('Coerce', add('const x = a;', 'const y = +b;', 'return x - y;'));
const comment = repository.commit(
  'Explain',
  add('const x = a;', '// Both', 'const y = +b;', 'return x - y; // Sum'),
);
const fix = repository.commit('Fix', {
  ...add('const x = a;', 'const y = Number(b);', 'return x + y;'),
  'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 3), 5);', '=adds'),
});

function file(name: string, ...lines: string[]) {
  writeFileSync(join(folder, name), lines.join('\r\n'));
  return join(folder, name);
}
const rowsOf = (path: string): any[] => parse(readFileSync(path), { columns: true });
const out = join(folder, 'out');

beforeAll(async () => {
  const cases = file(
    'bic-rt.csv',
    '\uFEFFMy bugs;;',
    '',
    'Project;Bug;Test_Name;Bug_Report;BFC;BIC',
    `Sum;12;=adds;=HYPERLINK(1);${fix};`,
    ';;;;;',
  );
  expect(await firstfail(['batch', cases, '--clones', clones, '--out', out, '--exhaustive'])).toMatchObject({
    exitCode: 0,
  });
});

test("a spreadsheet in BIC-RT's format gives a data set in it, which can be checked again", async () => {
  const dataset = join(out, 'dataset.csv');
  expect(rowsOf(dataset)).toEqual([
    {
      project: 'Sum',
      bug: '12',
      test_name: 'test/add.test.js::=adds',
      bug_report: "'=HYPERLINK(1)",
      BFC: fix,
      BIC: bug,
    },
  ]);
  const again = join(folder, 'again');
  await firstfail(['batch', dataset, '--clones', clones, '--out', again, '--check-labels']);
  expect(rowsOf(join(again, 'results.csv'))).toMatchObject([{ verdict: 'confirmed', commits: bug }]);
  expect(rowsOf(join(again, 'dataset.csv'))).toEqual(rowsOf(dataset));
});

test('wrong labels are refuted, and those that cannot be run are untestable', async () => {
  const labels = file(
    'labels.csv',
    'repo,fix,commit',
    ...[good, later, root, fix, ''].map((id) => `acme/sum-library,${fix},${id}`),
  );
  const checked = join(folder, 'checked');
  await firstfail(['batch', labels, '--clones', clones, '--out', checked, '--check-labels']);
  expect(
    rowsOf(join(checked, 'results.csv')).map(({ verdict, message }) => `${verdict}: ${message}`),
  ).toEqual([
    'refuted: The test passes at the commit.',
    `refuted: The bug already shows at its parent ${bug.slice(0, 8)}.`,
    expect.stringMatching(/^untestable: .*add is not a function/),
    'untestable: The commit is not an ancestor of the base.',
    expect.stringMatching(/^error: The row has no label/),
  ]);
});

test("the study's tables come from the batch, in text and in the page", async () => {
  const { overall } = await firstfailJson('study', out);
  expect(overall).toMatchObject({
    verdicts: { culprit: 1 },
    stops: { 'Not stopped: an ancestor passes': 1 },
    figures: { commits: { median: 4 }, testRunnability: { mean: 0.8 } },
  });
  expect((await firstfail(['study', out])).stdout).toMatch(
    /Test runnability\n\n.*\n.*\n\| Sum +\| 1 +\| 80\.0% /,
  );
  await firstfail(['report', out, '--out', join(folder, 'batch.html')]);
  expect(readFileSync(join(folder, 'batch.html'), 'utf8')).toMatch(
    /<caption>Test runnability.*CULPRIT.*class="probe"/s,
  );
  expect(spreadOf([4, 1, 3, 2])).toEqual({
    mean: 2.5,
    lowerQuartile: 1.75,
    median: 2.5,
    upperQuartile: 3.25,
  });
});

test("each SZZ rule, and another tool's answers, are scored against the proven commit", async () => {
  const answers = file(
    'RA.csv',
    'BFC;BIC',
    `${fix.slice(0, 10)};"['${bug.slice(0, 8).toUpperCase()}', '${root}']"`,
  );
  const { scores, cases, missedByAll } = await firstfailJson(
    'szz',
    out,
    '--clones',
    clones,
    '--answers',
    answers,
  );
  const { Blame, AG, L, R, MA } = cases[0].blamed;
  expect([Blame, AG, L, R, MA].map((ids) => ids.toSorted())).toEqual(
    [[comment, later], [bug, later], [bug], [later], [bug, later]].map((ids) => ids.toSorted()),
  );
  expect(
    scores.map(({ variant, hits, candidatesPerBug }: any) => `${variant} ${hits} ${candidatesPerBug}`),
  ).toEqual(['Blame 0 2', 'AG 1 2', 'L 1 1', 'R 0 1', 'MA 1 2', 'RA 1 2']);
  expect(missedByAll).toEqual([]);

  const mangled = await firstfail([
    'szz',
    out,
    '--clones',
    clones,
    '--answers',
    file('bad.csv', 'fix,commits', `${fix},1.2E+7`),
  ]);
  expect([mangled.exitCode, mangled.stderr]).toEqual([2, expect.stringContaining('Row 1')]);
});

test("a data set's Java test is found by its class or its method", async () => {
  const java = new TestRepository();
  const path = 'src/test/java/org/acme/SumTest.java';
  java.commit('Start', { 'src/test/java/org/acme/OldTest.java': 'void testAdd() {}' });
  const head = java.commit('Fix', { [path]: 'void testAdd() {}' });
  for (const written of [
    'org.acme.SumTest::testAdd',
    'SumTest#testAdd',
    'org.acme.SumTest.testAdd',
    'testAdd',
  ])
    expect(await locateTest(java.path, head, written)).toEqual({ file: path, name: 'testAdd' });
  expect(await locateTest(java.path, head, 'org.acme.SumTest')).toEqual({ file: path });
  await expect(locateTest(java.path, head, 'testAbsent')).rejects.toThrow('test_file');
});
