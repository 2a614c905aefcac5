import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, MANIFEST, nodeTest, SOURCES } from '../support/history.js';
import { onPath, testWith } from '../support/needs.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

const { P, F } = SOURCES;

function build(...steps: Files[]) {
  const repository = new TestRepository();
  const commits = steps.map((files, index) =>
    repository.commit(`Change ${index}`, index === 0 ? { 'package.json': MANIFEST, ...files } : files),
  );
  return { repository, commits };
}

describe('adapting the test', () => {
  test('an import that only other tests need is sliced away', async () => {
    const file = `const { half } = require('../src/half.js');\n${FIX['test/add.test.js']}test('halves', () => assert.strictEqual(half(4), 2));\n`;
    const { repository, commits } = build(
      { 'src/add.js': P },
      { 'src/add.js': F },
      { 'src/half.js': 'exports.half = (n) => n / 2;' },
      { ...FIX, 'test/add.test.js': file },
    );
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(commits[1])]);
    expect(findings[0]?.alterations).toContain('Cut test/add.test.js down to the selected tests.');
    // The try with the whole file counts towards the probe's time.
    const { seconds, stages } = probes.find(({ commit }) => commit === commits[1])!;
    expect(seconds).toBeGreaterThan(stages.reduce((sum, stage) => sum + stage.seconds, 0.002));
  });

  test('a text that older commits only laid out differently is compared without its white space', async () => {
    const source = (operator: string, space: string) => ({
      'src/add.js': `exports.add = (a, b) => a ${operator} b;\nexports.show = (a, b) => ['sum:', exports.add(a, b)].join('${space}');\n`,
    });
    const { repository, commits } = build(source('+', ''), source('-', ''), source('-', ' '), {
      ...source('+', ' '),
      'test/add.test.js': nodeTest("assert.strictEqual(lib.show(2, 3), 'sum: 5');"),
    });
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations.join()).toContain('without their white space');
  });

  test('a dependency whose install script fails is installed without it, and older commits start that way', async () => {
    const ran = join(temporaryFolder(), 'ran');
    const withAddOn = (script: string) => ({
      'package.json': JSON.stringify({ ...JSON.parse(MANIFEST), dependencies: { 'add-on': 'file:add-on' } }),
      'add-on/package.json': JSON.stringify({
        name: 'add-on',
        version: '1.0.0',
        scripts: { install: script },
      }),
    });
    const { repository, commits } = build(
      { 'src/add.js': P, ...withAddOn(`git rev-parse HEAD >> ${ran}; exit 1`) },
      { 'src/add.js': F },
      ...[1, 2, 3].map((zeros) => ({ 'src/add.js': F.replace('a - b', `a - b${' + 0'.repeat(zeros)}`) })),
      withAddOn('exit 0'),
      FIX,
    );
    const finding = await answerIn(repository, { config: { jobs: 1 } });
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations).toContain(
      'Installed the dependencies without running their install scripts.',
    );
    const tried = readFileSync(ran, 'utf8');
    // A pass is always sought with the plainest recipe first.
    expect([tried.includes(commits[0]!), tried.includes(commits[1]!)]).toEqual([true, false]);
  });

  test('older assertions that mask the new one are left out', async () => {
    const older = "assert.strictEqual(lib.name, 'add');";
    const named = "exports.name = 'add';\n";
    const { repository, commits } = build(
      { 'src/add.js': P },
      { 'src/add.js': F },
      { 'src/add.js': F + named, 'test/add.test.js': nodeTest(older) },
      {
        'src/add.js': P + named,
        'test/add.test.js': nodeTest(`${older}\n  assert.strictEqual(lib.add(2, 3), 5);`),
      },
    );
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations).toContain(
      'Left out the assertions and rows that the test had before the fix.',
    );
  });

  const wrongAtZero = { 'src/add.js': 'exports.add = (a, b) => (a === 0 ? 9 : a + b);\n' };
  const checkRows = (rows: string) => ({
    'test/add.test.js': nodeTest(
      `const rows = ${rows};\n  rows.forEach(([a, b]) => {\n    assert.strictEqual(lib.add(a, b), a + b);\n  });`,
    ),
  });

  test('so are older rows of a table', async () => {
    const { repository, commits } = build(
      wrongAtZero,
      { 'src/add.js': F, ...checkRows('[[0, 0]]') },
      { 'src/add.js': P, ...checkRows('[[0, 0], [2, 3]]') },
    );
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('and those of a table that a helper holds', async () => {
    const rows = (more: string) => `module.exports = [\n  ['name', 'add'],\n${more}];\n`;
    const named = "exports.name = 'add';\n";
    const file = nodeTest(
      "for (const [key, value] of require('./rows.js')) assert.strictEqual(key === 'sum' ? lib.add(2, 3) : lib[key], value);",
    );
    const { repository, commits } = build(
      { 'src/add.js': P },
      { 'src/add.js': F },
      { 'src/add.js': F + named, 'test/rows.js': rows(''), 'test/add.test.js': file },
      { 'src/add.js': P + named, 'test/rows.js': rows("  ['sum', 5],\n") },
    );
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('and older cases of a data file', async () => {
    const { repository, commits } = build(
      wrongAtZero,
      { 'src/add.js': F, 'test/rows.json': '[[0, 0]]', ...checkRows("require('./rows.json')") },
      { 'src/add.js': P, 'test/rows.json': '[[0, 0], [2, 3]]' },
    );
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations).toContain('Kept only the cases that the fix adds to test/rows.json.');
  });

  const onlyOnNode = (major: number, source: string) => ({
    '.nvmrc': `v${major}\n`,
    'src/add.js': `if (parseInt(process.versions.node) > ${major}) throw new Error('Node is too new');\n${source}`,
  });

  testWith('node18')('code that needs an older Node gets an installed one', async () => {
    const { repository, commits } = build(onlyOnNode(18, P), onlyOnNode(18, F), { 'src/add.js': F }, FIX);
    const toolchains = join(realpathSync(onPath('node18')!), '../..');
    const finding = await answerIn(repository, { config: { toolchains } });
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations).toContain('Ran on Node 18.');
  });

  test('or the name of the one that would help', async () => {
    const { repository } = build(onlyOnNode(5, P), { 'src/add.js': F }, FIX);
    expect((await answerIn(repository)).reason).toContain('The commit was made for Node 5.');
  });

  test('a module that moved, became TypeScript and changed from CommonJS is followed', async () => {
    const commonJs = (operator: string) =>
      `module.exports = Object.freeze({ add: (a, b) => a ${operator} b });\n`;
    const typed = (operator: string) =>
      `export function add(a: number, b: number): number {\n  return a ${operator} b;\n}\n`;
    const { repository, commits } = build(
      { 'lib/add.js': commonJs('+') },
      { 'lib/add.js': commonJs('-') },
      { 'package.json': '{"name":"sample","type":"module"}', 'lib/add.js': null, 'src/add.ts': typed('-') },
      {
        'src/add.ts': typed('+'),
        'test/add.test.ts': `import assert from 'node:assert';\nimport test from 'node:test';\nimport { add } from '../src/add.js';
test('adds', () => assert.strictEqual(add(2, 3), 5));\n`,
      },
    );
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations).toContain('Followed moved files: ../src/add.js to ../lib/add.js.');
  });

  test('so is one that was renamed, and rewritten later', async () => {
    const long = (sign: string) =>
      `function sum(first, second) {\n  const result = first ${sign} second;\n  return result;\n}\nmodule.exports = { add: sum };\n`;
    const { repository, commits } = build(
      { 'src/Sums.js': P },
      { 'src/Sums.js': F },
      { 'src/Sums.js': null, 'src/add.js': F },
      { 'src/add.js': long('-') },
      { ...FIX, 'src/add.js': long('+') },
    );
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('a function that had another name is called by it', async () => {
    const asSum = (source: string) => ({ 'src/add.js': source.replace('add', 'sum') });
    const { repository, commits } = build(asSum(P), asSum(F), { 'src/add.js': F }, FIX);
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(finding.alterations.join()).toContain(
      `Wrote \`sum\` for \`add\` in commits before ${commits[2]!.slice(0, 8)}`,
    );
  });
});

describe('born with the feature', () => {
  const average = (divisor: string) =>
    `exports.average = (values) => {\n  const total = values.reduce((sum, value) => sum + value, 0);\n  return total / ${divisor};\n};\n`;
  const [wrong, right] = [average('(values.length + 1)'), average('values.length')];
  const TEST = { 'test/add.test.js': nodeTest('assert.strictEqual(lib.average([2, 4]), 3);') };

  test('when a commit adds the very code that the fix repairs', async () => {
    const { repository, commits } = build(
      { 'src/add.js': P },
      { 'src/add.js': P + wrong },
      { 'a.txt': '' },
      { 'src/add.js': P + right, ...TEST },
    );
    expect(await answerIn(repository)).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
  });

  test('when a commit weaves a new option into the line that the fix repairs', async () => {
    const add = (body: string) => ({ 'src/add.js': `exports.add = (a, b, options) => {\n  ${body}\n};\n` });
    const { repository, commits } = build(
      add('return a + b;'),
      add('return options.negate ? -a + b : a + b;'),
      {
        ...add('return options.negate ? -(a + b) : a + b;'),
        'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 3, { negate: true }), -5);'),
      },
    );
    expect(await answerIn(repository)).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
  });

  test('not when it only moves that code behind a new name', async () => {
    const inner = wrong.replace('exports.average = (values)', 'module.exports = (values, unused)');
    const { repository, commits } = build(
      { 'src/add.js': P, 'src/statistics.js': `${P}${P}${inner}` },
      { 'src/add.js': P + wrong, 'src/statistics.js': P + P },
      { 'src/add.js': P + right, ...TEST },
    );
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'at-least-since',
      commits: [commits[1]],
      checks: expect.arrayContaining([expect.objectContaining({ name: 'new-code', result: 'failed' })]),
    });
  });

  test('not when it only exposes older code', async () => {
    const hidden = (source: string) => source.replace('exports.average', 'const mean');
    const exposed = 'exports.average = (list) => mean([...list]);\n';
    const { repository, commits } = build(
      { 'src/add.js': hidden(wrong) },
      { 'src/add.js': hidden(wrong) + exposed },
      { 'src/add.js': hidden(right) + exposed, ...TEST },
    );
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'since-first-commit',
      commits: [commits[0]],
    });
  });
});

testWith('cargo')('a Rust test gets past an argument that was wrapped, inside an assertion', async () => {
  const library = (parameter, body, argument) => `pub fn half(${parameter}) -> i32 { ${body} }
pub fn half_of_sum(a: i32, b: i32) -> i32 { half(${argument}) }\n`;
  const wrapped = (body) =>
    library('given: Option<i32>', `let n = given.unwrap_or(0); ${body}`, 'Some(a + b)');
  const repository = new TestRepository();
  repository.commit('Start', {
    'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': library('n: i32', 'n / 2', 'a + b'),
  });
  const bug = repository.commit('Shift', { 'src/lib.rs': library('n: i32', 'n >> 1', 'a + b') });
  repository.commit('Allow none', { 'src/lib.rs': wrapped('n >> 1') });
  const fix = repository.commit('Fix', {
    'src/lib.rs': `${wrapped('n / 2')}#[test]\nfn negative() {\n    assert_eq!(half(Some(-3)), -1);\n}\n`,
  });
  expect((await huntIn(repository, { fix })).findings).toMatchObject([culprit(bug)]);
});

testWith('go')('a Go test gets past a parameter that became a list', async () => {
  const library = (parameter, body, argument) => `package calc
func Half(${parameter}) int { ${body} }
func HalfOfSum(a, b int) int { return Half(${argument}) }\n`;
  const listed = (body) => library('all []int', `n := all[0]; ${body}`, '[]int{a + b}');
  const repository = new TestRepository();
  repository.commit('Start', {
    'go.mod': 'module example.com/calc\n\ngo 1.21\n',
    'calc.go': library('n int', 'return n / 2', 'a + b'),
  });
  const bug = repository.commit('Shift', { 'calc.go': library('n int', 'return n >> 1', 'a + b') });
  repository.commit('Take a list', { 'calc.go': listed('return n >> 1') });
  const fix = repository.commit('Fix', {
    'calc.go': listed('return n / 2'),
    'calc_test.go': `package calc
import "testing"
func TestHalf(t *testing.T) {
\tif got := Half([]int{-3}); got != -1 {
\t\tt.Error(got)
\t}
}\n`,
  });
  expect((await huntIn(repository, { fix })).findings).toMatchObject([culprit(bug)]);
});
