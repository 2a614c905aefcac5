import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rewriteImports } from '../../src/ecosystems/python/adapt/rewrite-imports.js';
import { layoutOf, projectsIn } from '../../src/ecosystems/python/manifest/layout.js';
import { pinsFor } from '../../src/ecosystems/python/manifest/lockfile.js';
import { readManifest } from '../../src/ecosystems/python/manifest/manifest.js';
import { readReport } from '../../src/ecosystems/python/run/report.js';
import { parseSource } from '../../src/ecosystems/table.js';
import type { Tree } from '../../src/model/tree.js';
import { pathClassifier } from '../../src/transplant/classifier.js';

type Files = Record<string, string>;

const { isTestSide } = pathClassifier();
const treeOf = (files: Files): Tree => ({
  paths: Object.keys(files),
  has: (path) => path in files,
  read: (path) => files[path],
});

test.each<[string, Files, object]>([
  [
    'PEP 621 with dependency groups',
    {
      'pyproject.toml': `[project]
dependencies = ["attrs>=20"]
optional-dependencies.yaml = ["PyYAML"]
[dependency-groups]
test = ["pytest", { include-group = "other" }]`,
      'requirements.txt': 'black',
    },
    { runtime: ['attrs>=20'], extras: { yaml: ['PyYAML'] }, development: ['pytest', 'black'] },
  ],
  [
    'Poetry',
    {
      'pyproject.toml': `[tool.poetry.dependencies]
python = "^3.7"
a = "^0.2.3"
b = { version = "~1.4", extras = ["x"], python = "~2.7 || >=3.8" }
c = { version = "*", optional = true }
[tool.poetry.extras]
more = ["c"]
[tool.poetry.group.dev.dependencies]
pytest = "7.2.0"`,
    },
    {
      runtime: [
        'a>=0.2.3,<0.3',
        'b[x]>=1.4,<1.5 ; (python_version >= "2.7" and python_version < "2.8" or python_version >= "3.8")',
      ],
      extras: { more: ['c'] },
      development: ['pytest==7.2.0'],
    },
  ],
  [
    'setup.cfg',
    {
      'setup.cfg':
        '[options]\npackage_dir =\n    =code\ninstall_requires =\n    a>=1\n    # why\n    b; os_name=="nt"',
    },
    { runtime: ['a>=1', 'b; os_name=="nt"'], sourceFolders: ['code'] },
  ],
  [
    'setup.py, never taking an argument of open() for a package',
    {
      'setup.py': `BASE = ["a"]
setup(install_requires=BASE + ["b<2"] + open("deps.txt", "r").readlines(),
      extras_require={':python_version<"3"': ["enum34"], "test": "mock"})`,
      'deps.txt': '-r more.txt\n-e .\nc==1 \\\n  --hash=sha256:00',
      'more.txt': 'd  # a note\n-r deps.txt',
    },
    { runtime: ['a', 'b<2', 'd', 'c==1', 'enum34 ; python_version<"3"'], extras: { test: ['mock'] } },
  ],
  [
    'setup.py, with versions that it computes',
    { 'setup.py': 'V = "1.0"\nsetup(install_requires=["a>=%s" % V, "b == " + V])' },
    { runtime: ['a', 'b'] },
  ],
  ['a broken manifest', { 'pyproject.toml': '[project', 'requirements.txt': 'a' }, { runtime: ['a'] }],
])('reads %s', async (_, files, expected) => {
  expect(await readManifest(treeOf(files), '.')).toMatchObject(expected);
});

test("pins only what the requirements reach, so that a tool's bump installs nothing anew", () => {
  const entry = (name: string, version: string, needs = '') =>
    `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "x" }\ndependencies = [${needs}]\n`;
  const lock =
    entry('a', '1', '{ name = "b" }') + entry('b', '1.10') + entry('b', '1.9') + entry('ruff', '3');
  expect(pinsFor(treeOf({ 'uv.lock': lock }), 'packages/one', ['A>=1'])).toEqual({
    constraints: ['a==1', 'b>=1.9,<=1.10'],
    isComplete: true,
  });
});

test('rewrites each form of import for a renamed package, and keeps the lines', async () => {
  const layout = async (files: Files) => {
    const tree = treeOf(files);
    return layoutOf(tree, await projectsIn(tree, 'tests/test_a.py', isTestSide), ['new'], isTestSide);
  };
  const fix = await layout({ 'src/new/__init__.py': '', 'src/new/core.py': '', 'src/new/split.py': '' });
  const here = await layout({ 'old/__init__.py': '', 'old/main.py': 'def f(): pass\ndef g(): pass' });
  const moves = async () => new Map([['src/new/core.py', 'old/main.py']]);
  const lines = [
    ['import new', 'import old as new'],
    ['import new.core, os', 'import old.main, old as new; import os'],
    ['from new import core as c', 'import old.main as c'],
    ['from new.core import (\n    f,\n)', 'from old.main import f\n\n'],
    ['from new.split import g', 'from old.main import g'],
    ['patch("new.core.f", new.core.g, "new.core")', 'patch("old.main.f", old.main.g, "new.core")'],
  ];
  const source = await parseSource('tests/test_a.py', lines.map(([before]) => before).join('\n'));
  const { text } = await rewriteImports(source, { fix, here, isTestSide, moves });
  expect(text).toBe(lines.map(([, after]) => after).join('\n'));
});

test.each([
  ['AttributeError', "module 'calc' has no attribute 'add'", 'tests/test_a.py', 'missing-api'],
  ['AttributeError', "'NoneType' object has no attribute 'add'", 'tests/test_a.py', 'runtime'],
  ['AttributeError', "module 'calc' has no attribute 'add'", 'calc.py', 'runtime'],
  ['TypeError', "add() got an unexpected keyword argument 'c'", 'tests/test_a.py', 'missing-api'],
])('%s: %s in %s is %s', (type, message, path, kind) => {
  const failure = { type, message, frames: [{ path, line: 1 }], isAssertion: false, isRaised: false };
  expect(readReport(JSON.stringify({ event: 'error', failure }), isTestSide).error?.kind).toBe(kind);
});

test('a report that is cut off anywhere gives exactly the results that were written whole', () => {
  const result = fc.record({
    path: fc.array(fc.string({ unit: 'binary' }), { minLength: 1 }),
    status: fc.constantFrom('passed', 'skipped'),
    failures: fc.constant([]),
  });
  fc.assert(
    fc.property(fc.array(result), fc.nat(), (results, cut) => {
      const whole = results.map((one) => `\n${JSON.stringify({ event: 'result', ...one })}`);
      const length = cut % (whole.join('').length + 1);
      const kept = results.filter((_, index) => whole.slice(0, index + 1).join('').length <= length);
      expect(readReport(whole.join('').slice(0, length), isTestSide)).toEqual({ results: kept });
    }),
    { seed: 1 },
  );
});
