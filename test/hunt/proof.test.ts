import { describe, expect, test } from '@jest/globals';
import { answerIn, culprit } from '../support/answers.js';
import { MANIFEST, nodeTest } from '../support/history.js';
import { type Files, TestRepository } from '../support/repository.js';

/** One commit for each version of `src/add.js`, or set of files. The last is the fix, which adds the test. */
async function huntThrough(versions: (string | Files)[], testBody: string, restOfFile = '') {
  const repository = new TestRepository();
  const commits = versions.map((version, index) =>
    repository.commit(`Change ${index}`, {
      'package.json': MANIFEST,
      ...(typeof version === 'string' ? { 'src/add.js': version } : version),
      ...(index === versions.length - 1 && { 'test/add.test.js': nodeTest(testBody) + restOfFile }),
    }),
  );
  const finding = await answerIn(repository, { fix: 'HEAD' });
  const checks = Object.fromEntries((finding.checks ?? []).map(({ name, result }) => [name, result]));
  return { finding, commits, checks };
}

const add = (body: string, name = 'add') => `exports.${name} = (a, b) => {\n  ${body}\n};\n`;
const [RIGHT, WRONG] = ['return Number(a) + Number(b);', 'return Number(a) - Number(b);'];
const withOption = (name: string, body: string) =>
  `exports.add = (a, b, options) => {\n  if (options.${name}) ${body}\n  return a + b;\n};\n`;
const OTHER = 'exports.version = 1;\n';
const ADDS = 'assert.strictEqual(lib.add(2, 3), 5);';

describe('a pass means nothing when the test', () => {
  test('is satisfied by a missing name', async () => {
    const guarded = `if (a < 0) throw new RangeError('negative');\n  ${RIGHT}`;
    const { finding, commits, checks } = await huntThrough(
      [add(guarded, 'sum'), add(RIGHT, 'sum'), add(RIGHT), add(guarded)],
      'assert.throws(() => lib.add(-1, 1));',
    );
    expect(finding).toMatchObject(culprit(commits[1]));
    expect(checks).toMatchObject({ pass: 'held', fix: 'held' });
  });

  test('makes no assertion', async () => {
    const samples = 'exports.samples = [2];\n';
    const { finding, commits } = await huntThrough(
      [add(RIGHT), add(WRONG), add(WRONG) + samples, add(RIGHT) + samples],
      'for (const a of lib.samples ?? []) {\nassert.strictEqual(lib.add(a, 3), 5);\n}',
    );
    expect(finding).toMatchObject(culprit(commits[1]));
  });

  test('passes an option that the commit only renamed', async () => {
    const { finding, commits } = await huntThrough(
      [
        withOption('cast', RIGHT),
        withOption('cast', WRONG),
        withOption('coerce', WRONG),
        withOption('coerce', RIGHT),
      ],
      'assert.strictEqual(lib.add(2, 3, { coerce: true }), 5);',
    );
    expect(finding).toMatchObject(culprit(commits[1]));
  });

  test('passes an option that was renamed among commits that cannot be tested', async () => {
    const { finding, commits } = await huntThrough(
      [
        withOption('cast', RIGHT),
        withOption('cast', WRONG),
        `${withOption('coerce', WRONG)})(`,
        withOption('coerce', WRONG),
        withOption('coerce', RIGHT),
      ],
      'assert.strictEqual(lib.add(2, 3, { coerce: true }), 5);',
    );
    expect(finding).toMatchObject(culprit(commits[1]));
  });

  test('could read what another commit left in HOME', async () => {
    const remembering = (body: string) => `const fs = require('node:fs');
const file = require('node:os').homedir() + '/.firstfail-test-sum';
${add(body, 'sum')}
exports.add = (a, b) => {
  if (!fs.existsSync(file)) fs.writeFileSync(file, String(exports.sum(a, b)));
  return Number(fs.readFileSync(file, 'utf8'));
};\n`;
    const { finding, commits } = await huntThrough(
      [remembering(RIGHT), remembering(WRONG), remembering(WRONG) + OTHER, remembering(RIGHT) + OTHER],
      ADDS,
    );
    expect(finding).toMatchObject(culprit(commits[1]));
  });
});

test('a commit is not blamed by a shortened test that passes there too', async () => {
  const version = (limit: number, clamps: string, more = '') =>
    `let limit = ${limit};\n${add(`return ${clamps};`)}${more}`;
  const setter = 'exports.setLimit = (n) => {\n  limit = n;\n};\n';
  const [clamped, free] = ['Math.min(a + b, limit)', 'a + b'];
  const { finding, commits } = await huntThrough(
    [version(9, clamped), version(9, clamped, setter), version(1, clamped, setter), version(1, free, setter)],
    `lib.setLimit(1);\n${ADDS}`,
  );
  expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
});

test('a fault that was mended before the base is not blamed', async () => {
  const scale = (factor: number) => `exports.scale = (n) => {\n  return n * ${factor};\n};\n`;
  const version = (factor: number, body: string) =>
    scale(factor) + add(body.replace('Number(a)', 'exports.scale(a)'));
  const { finding, commits } = await huntThrough(
    [version(1, RIGHT), version(2, RIGHT), version(2, WRONG), version(1, WRONG), version(1, RIGHT)],
    'assert.ok(lib.add(2, 3) === 5);',
  );
  expect(finding).toMatchObject(culprit(commits[2]));
});

test('nor is one that was mended in other words, although the fix cures it too', async () => {
  const scale = (value: string) => `exports.scale = (n) => {\n  return ${value};\n};\n`;
  const version = (value: string, body: string) =>
    scale(value) + add(body.replace('Number(a)', 'exports.scale(a)'));
  const { finding, commits } = await huntThrough(
    [
      version('n', RIGHT),
      version('n + 1', RIGHT),
      version('n + 1', WRONG),
      version('n * 1', WRONG),
      version('n * 1', `if (a === 2) return 5;\n  ${WRONG}`),
    ],
    'assert.ok(lib.add(2, 3) === 5);',
  );
  expect(finding).toMatchObject(culprit(commits[2]));
});

describe('a bug that was never a regression', () => {
  test('is born with the commit that wrote the code, and not with one that moved it', async () => {
    const moved = (body: string) => ({
      'src/add.js': `${OTHER}exports.add = require('./sum.js').sum;\n`,
      'src/sum.js': add(body, 'sum'),
    });
    const { finding, commits, checks } = await huntThrough(
      [OTHER, OTHER + add(WRONG), moved(WRONG), moved(RIGHT)],
      ADDS,
    );
    expect(finding).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
    expect(checks).toMatchObject({ fix: 'held', 'new-code': 'held' });
  });

  test('is older than the wrapper through which the test reaches it', async () => {
    const wrapper = 'exports.total = (list) => list.reduce((sum, n) => exports.add(sum, n));\n';
    const { finding, commits } = await huntThrough(
      [OTHER, OTHER + add(WRONG), OTHER + add(WRONG) + wrapper, OTHER + add(RIGHT) + wrapper],
      'assert.strictEqual(lib.total([2, 3]), 5);',
    );
    expect(finding).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
  });

  test('is older than an assertion that does not show it', async () => {
    const { finding, commits } = await huntThrough(
      [OTHER + add(WRONG), OTHER.replace('1', '2') + add(WRONG), OTHER.replace('1', '2') + add(RIGHT)],
      `assert.deepStrictEqual([lib.version], [2]);\n${ADDS}`,
    );
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
  });

  test('is older than a statement whose variable the failing one only reuses', async () => {
    const { finding, commits } = await huntThrough(
      [OTHER + add(WRONG), OTHER.replace('1', '[2]') + add(WRONG), OTHER.replace('1', '[2]') + add(RIGHT)],
      'let n;\nn = lib.version.at(0);\nn = lib.add(2, 3);\nassert.strictEqual(n, 5);',
    );
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
  });

  test('is older than a statement that shares a block with the failing one', async () => {
    const { finding, commits } = await huntThrough(
      [OTHER + add(WRONG), OTHER.replace('1', '[2]') + add(WRONG), OTHER.replace('1', '[2]') + add(RIGHT)],
      'for (const n of [2]) {\nconst first = lib.version.at(0);\nassert.strictEqual(lib.add(n, 3), 5);\n}',
    );
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
  });

  test('is older than the other calls of the helper in which the test fails', async () => {
    const { finding, commits } = await huntThrough(
      [OTHER + add(WRONG), OTHER.replace('1', '2') + add(WRONG), OTHER.replace('1', '2') + add(RIGHT)],
      'same(lib.version, 2);\nsame(lib.add(2, 3), 5);',
      'function same(a, b) {\n  assert.strictEqual(a, b);\n}\n',
    );
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
  });

  test('is older than what a hook needs', async () => {
    const reset = 'exports.reset = () => require("./state.js").clear();\n';
    const younger = (body: string) => ({
      'src/add.js': add(body) + reset,
      'src/state.js': 'exports.clear = () => {};',
    });
    const { finding, commits } = await huntThrough(
      [add(WRONG), younger(WRONG), younger(RIGHT)],
      ADDS,
      'test.beforeEach(() => {\n  lib.reset();\n});\n',
    );
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
    expect(finding.alterations.join()).toContain('Left out the set-up that needs `reset`');
  });

  test('is born with the code that crashes, although its result was worded otherwise then', async () => {
    const label = (text: string, mark: string) =>
      `${OTHER}exports.label = (name) => {\n  const text = ${text};\n  return '${mark}' + text;\n};\n`;
    const { finding, commits } = await huntThrough(
      [OTHER, label('name.trim()', '-'), label('name.trim()', '#'), label("(name ?? '').trim()", '#')],
      "assert.deepStrictEqual([lib.label(null)], ['#']);",
    );
    expect(finding).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
  });

  const shown = (sum: string, frame: string) => `${sum}exports.show = (a, b) => {\n  return ${frame};\n};\n`;

  test('is older than a second fault that hid it', async () => {
    const [odd, plain] = ["'=' + exports.add(a, b)", 'String(exports.add(a, b))'];
    const { finding, commits } = await huntThrough(
      [shown('', odd), shown(add(WRONG), odd), shown(add(WRONG), plain), shown(add(RIGHT), plain)],
      "assert.strictEqual(lib.show(2, 3), '5');",
    );
    expect(finding).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
    expect(finding.alterations.join()).toContain('for a second reason');
  });

  test('is not laid on code that did the test no harm until a later commit began to use it', async () => {
    const plain = 'String(exports.add(a, b))';
    const { finding, commits } = await huntThrough(
      [OTHER, shown(add(WRONG), "'?'"), shown(add(WRONG), plain), shown(add(RIGHT), plain)],
      "assert.strictEqual(lib.show(2, 3), '5');",
    );
    expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [commits[2]] });
  });

  test('is not dated by an edit of the fix that the test does not run', async () => {
    const half = (divisor: number) => add(`return Math.floor(a / ${divisor});`, 'half');
    const { finding, commits, checks } = await huntThrough(
      [half(3), half(3) + add(WRONG), half(2) + add(RIGHT)],
      ADDS,
    );
    expect(finding).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
    expect(checks.trace).toBe('held');
  });
});

test('a new option is the culprit when its branch shuts out an old one, which the fix lets run', async () => {
  const adding = (first: string) =>
    `exports.add = (a, b, options) => {\n  ${first}if (a === null) {\n    return 'none';\n  }\n  return a + b;\n};\n`;
  const mapping = 'if (options.map) {\n    a = options.map(a);\n  }';
  const { finding, commits } = await huntThrough(
    [
      adding(''),
      adding(`${mapping} else `),
      adding(`${mapping} else `) + OTHER,
      adding(`${mapping}\n  `) + OTHER,
    ],
    "assert.strictEqual(lib.add(null, 3, { map: structuredClone }), 'none');",
  );
  expect(finding).toMatchObject(culprit(commits[1]));
});

describe('a bug is not born', () => {
  test('before the feature that the fix makes old code heed', async () => {
    const has = (more = '') => `exports.has = (key) => {\n${more}  return key in table;\n};\n`;
    const table = "const table = { home: '/' };\n";
    const get =
      "exports.get = (key) => (key.startsWith('abs:') ? `site${table[key.slice(4)]}` : table[key]);\n";
    const heeds = "  if (key.startsWith('abs:')) return key.slice(4) in table;\n";
    const { finding, commits } = await huntThrough(
      [table, table + has(), table + has() + get, table + has(heeds) + get],
      "assert.strictEqual(lib.has('abs:home'), true);",
    );
    expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [commits[2]] });
    expect(finding.reason).toContain('for want of `abs:`');
  });

  test('with new code, when the check that fails first shows a fault of older code', async () => {
    const values = (skip: string, branch: string) => `exports.values = (fields) => {
  const found = [];
  for (const field of fields) {
    if (!field.name) continue;
${skip}    const text = String(field.value).trim();
${branch}    found.push(text);
  }
  return found;
};\n`;
    const box = (value: string) =>
      `    if (field.kind === 2) {\n      if (field.value > 0) found.push(${value});\n      continue;\n    }\n`;
    const { finding, commits } = await huntThrough(
      [values('', ''), values('', box("'off'")), values('    if (field.hidden) continue;\n', box("'on'"))],
      `const fields = [{ name: 'a', kind: 2, value: 1 }, { name: 'b', kind: 2, value: 0 }, { name: 'c', hidden: true }];
const found = lib.values(fields);
assert.strictEqual(found.length, 1);
assert.strictEqual(found[0], 'on');`,
    );
    expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [commits[1]] });
  });
});
