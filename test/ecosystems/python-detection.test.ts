import { expect, test } from '@jest/globals';
import type { Project } from '../../src/ecosystems/ecosystem.js';
import { findDjangoSetup } from '../../src/ecosystems/python/run/django.js';
import { pythonEcosystem } from '../../src/ecosystems/python/suites.js';
import type { Tree } from '../../src/model/tree.js';
import { ownCommandsOf } from '../../src/own-way/own-commands.js';
import { pathClassifier } from '../../src/transplant/classifier.js';

type Files = Record<string, string>;

const TEST = 'def test_fee():\n    assert True\n';
const treeOf = (files: Files): Tree => ({
  paths: Object.keys(files),
  has: (path) => path in files,
  read: (path) => files[path],
});

function projectOf(files: Files, atBase: Files = {}, minors = [11]): Project {
  const fix = treeOf(files);
  return {
    ...pathClassifier(),
    fix,
    toolsDate: '2025-01-01',
    changed: Object.keys(atBase),
    readAtBase: async (path) => atBase[path],
    overrides: {},
    runner: { name: undefined, args: [], cwd: undefined },
    ownCommands: () => ownCommandsOf(fix),
    toolchains: async () => minors.map((minor) => ({ version: [3, minor, 0], home: '', program: 'python' })),
  };
}

async function ownWaysIn(files: Files, minors?: number[]) {
  const lock = '[[package]]\nname = "django"\nversion = "5.0"';
  const project = projectOf({ 'tests/test_fee.py': TEST, 'uv.lock': lock, ...files }, {}, minors);
  const [suite] = await pythonEcosystem.suites(['tests/test_fee.py'], project);
  return suite?.harnesses.flatMap(({ ownWay }) => ownWay ?? []);
}

test.each<[string, Files, string[]]>([
  [
    'a shipped package named test, beside tests of its own',
    { 'shop/test/__init__.py': '', 'shop/test/client.py': '', 'shop/tests/test_fee.py': TEST },
    ['shop/test/__init__.py', 'shop/test/client.py'],
  ],
  [
    'a package named test that holds tests',
    { 'shop/test/__init__.py': '', 'shop/test/test_fee.py': TEST },
    [],
  ],
  ['a shipped module named test', { 'shop/test.py': '', 'tests/test_fee.py': TEST }, ['shop/test.py']],
  ['a helper beside tests in a package', { 'shop/test_utils.py': '', 'shop/tests.py': TEST }, []],
  [
    'an imported module that looks like tests',
    { 'shop/rules.py': 'from .tests import test_fee', 'shop/tests.py': TEST },
    ['shop/tests.py'],
  ],
  [
    'imported and shipped code under doc',
    {
      'shop/help.py': 'from doc.render import page',
      'shop/docs/api.py': '',
      'doc/render.py': 'from doc import words',
      'doc/words.py': '',
      'doc/conf.py': '',
    },
    ['doc/render.py', 'doc/words.py', 'shop/docs/api.py'],
  ],
  [
    'helpers that only code for tests imports',
    {
      'shop/testing.py': 'from shop.tests import helpers',
      'shop/check.py': 'import tests.helpers\ndef selftest():\n    from shop.tests import helpers',
      'shop/tests/__init__.py': '',
      'shop/tests/helpers.py': '',
      'shop/tests/test_fee.py': TEST,
      'tests/helpers.py': '',
    },
    [],
  ],
])('what is production: %s', async (_, files, expected) => {
  const tree = treeOf({ 'shop/__init__.py': '', ...files });
  expect((await pythonEcosystem.usedInProduction?.(tree, pathClassifier()))?.sort()).toEqual(expected);
});

test.each([
  ['tests/data/test_x.py', TEST, false],
  ['tests/samples/one/test_x.py', `import pytest\n${TEST}`, false],
  ['tests/data/test_x.py', `from shop.data import load\n${TEST}`, true],
  ['shop/data/tests/test_x.py', TEST, true],
])('whether %s is a test depends on its use', (path, text, isTest) => {
  expect(pythonEcosystem.isTestFile(path, projectOf({ [path]: text }))).toBe(isTest);
});

const PYPROJECT = `[project]
name = "shop"
requires-python = ">=3.9"
dependencies = ["Django>=3"]
optional-dependencies = { yaml = ["PyYAML"], xml = ["lxml"] }
[dependency-groups]
base = ["freezegun"]
unit = [{ include-group = "base" }, "pytest-cov"]
`;
const workflow = (...lines: string[]): Files => ({
  '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    steps:\n${lines.map((line) => `      - run: ${line}\n`).join('')}`,
});

test.each<[string, Files, string[]]>([
  ['a plain command', { Makefile: 'test:\n\tpython -m pytest -v --cov=shop -n auto tests\n' }, []],
  [
    'no lockfile',
    { ...workflow('pytest'), 'uv.lock': '' },
    ["with the dependencies of the fix's day, following .github/workflows/ci.yml"],
  ],
  [
    'addopts',
    { 'pytest.ini': '[pytest]\naddopts = --cov shop\n  -Werror -x' },
    ['with -W error, following pytest.ini'],
  ],
  [
    "tox's factors, references and substitutions",
    {
      'tox.ini': `[tox]
envlist = lint, py3{9-11}-dj{42,50}
[base]
deps =
    dj42: Django>=4.2,<5  # oldest
    !dj42: Django>=5,<6
[testenv]
deps = {[base]deps}
extras = yaml
setenv =
    DATA = {toxinidir}/data
    COVERAGE_FILE = {envtmpdir}/c
commands = coverage run -m pytest \\
    {posargs:tests}
[testenv:lint]
commands = flake8`,
    },
    [
      'with DATA=./data, with Django>=4.2,<5, pyyaml, following tox.ini',
      'with DATA=./data, with Django>=5,<6, pyyaml, following tox.ini',
    ],
  ],
  [
    'tox in TOML',
    {
      'tox.toml': `[env_run_base]
dependency_groups = ["unit"]
set_env = { TZ = "Asia/Tokyo" }
change_dir = "tests"
commands = [["{env_python}", "-X", "dev", "-m", "pytest", { replace = "posargs", extend = true }]]`,
    },
    ['with TZ=Asia/Tokyo PYTHONDEVMODE=1, with freezegun, in tests, following tox.toml'],
  ],
  [
    "nox, and a conftest's flag",
    {
      'tests/conftest.py':
        'def pytest_addoption(parser):\n    parser.addoption("--slow", action="store_true")',
      'noxfile.py': `@nox.session
def tests(session):
    session.install("-e", ".[xml]", "responses", f"six=={version}")
    session.run("pytest", "--slow", "tests", *session.posargs, env={"MODE": "strict"})`,
    },
    ['with --slow MODE=strict, with lxml, responses, following noxfile.py'],
  ],
  [
    'Hatch',
    {
      'hatch.toml': `[envs.default]
features = ["yaml"]
[envs.test]
env-vars = { MODE = "strict" }
scripts.run = "pytest -W error {args:tests}"`,
    },
    ['with -W error MODE=strict, with pyyaml, following hatch.toml'],
  ],
  [
    'pip in a workflow, but not the command for other tests',
    {
      ...workflow(
        'pip install -U pip pytest -r ci/tools.txt',
        'pytest -s bench',
        'python -W error -m pytest',
      ),
      'ci/tools.txt': 'responses',
      'bench/test_speed.py': TEST,
    },
    ['with PYTHONWARNINGS=error, with responses, following .github/workflows/ci.yml'],
  ],
  [
    'uv in a workflow',
    workflow('uv sync --extra=xml --group unit', 'uv run --with pytest --with six pytest'),
    ['with freezegun, lxml, six, following .github/workflows/ci.yml'],
  ],
])("the project's own way: %s", async (_, files, expected) => {
  const sentences = expected.map((part) => `Ran the tests ${part}.`);
  expect(await ownWaysIn({ 'pyproject.toml': PYPROJECT, ...files })).toEqual(sentences);
});

test('the own way is also tried on the newest and the oldest supported Python', async () => {
  expect(await ownWaysIn({ 'pyproject.toml': PYPROJECT, ...workflow('pytest') }, [11, 8, 9, 13, 14])).toEqual(
    [expect.stringContaining('on Python 3.13'), expect.stringContaining('on Python 3.9')],
  );
});

const MANAGE =
  'os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_.live")\nexecute_from_command_line(sys.argv)';

test.each<[string, Files, object | undefined]>([
  [
    'manage.py in a folder',
    { 'web/manage.py': MANAGE, 'web/site_/live.py': '' },
    { script: 'web/manage.py', settings: { module: 'site_.live', root: 'web' } },
  ],
  [
    'tox before manage.py',
    {
      'web/manage.py': MANAGE,
      'web/site_/live.py': '',
      'web/site_/ci/__init__.py': '',
      'tox.ini': '[testenv]\nsetenv = DJANGO_SETTINGS_MODULE = site_.ci',
    },
    { settings: { module: 'site_.ci', file: 'web/site_/ci/__init__.py' } },
  ],
  [
    'a file that nothing names',
    { 'web/tests/__init__.py': '', 'web/tests/settings.py': 'INSTALLED_APPS = []' },
    { settings: { module: 'tests.settings', root: 'web' } },
  ],
  ['no Django', { 'web/tests/settings.py': 'DEBUG = True', 'runtests.py': 'pytest.main()' }, undefined],
])("finds Django's settings: %s", (_, files, expected) => {
  expect({ setup: findDjangoSetup(treeOf(files), 'web/tests/test_fee.py') }).toMatchObject({
    setup: expected,
  });
});

test('doctests are run only where the change edits an example, and beside tests only if the project runs them', async () => {
  const source = (prose: string, result: number) =>
    `def fee(n):\n    """${prose}\n\n    >>> fee(50)\n    ${result}\n    """\n`;
  const filesRun = async (atBase: string, others: Files) => {
    const project = projectOf({ 'shop.py': source('Fee.', 0), ...others }, { 'shop.py': atBase });
    const files = project.fix.paths.filter((path) => path.endsWith('.py'));
    return (await pythonEcosystem.suites(files, project)).flatMap((suite) => suite.files);
  };
  const tests = { 'test_fee.py': TEST };
  expect(await filesRun(source('Other words.', 0), {})).toEqual([]);
  expect(await filesRun(source('Fee.', 5), {})).toEqual(['shop.py']);
  expect(await filesRun(source('Fee.', 5), tests)).toEqual(['test_fee.py']);
  const config = { 'pytest.ini': '[pytest]\naddopts = --doctest-modules' };
  expect(await filesRun(source('Fee.', 5), { ...tests, ...config })).toEqual(['test_fee.py', 'shop.py']);
});
