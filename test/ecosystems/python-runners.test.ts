import { join } from 'node:path';
import { expect } from '@jest/globals';
import { huntIn } from '../support/answers.js';
import { BAD, findingsIn, GOOD, pythonTest, unittestFile } from '../support/python.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

const PYPROJECT = '[project]\nname = "calc"\nversion = "1.0"\n';
const ADDS = unittestFile('from calc import add', 'self.assertEqual(add(2, 3), 5)');

pythonTest(
  'pytest: follows one row through a move to src, a renamed module and younger imports',
  async () => {
    const repository = new TestRepository();
    const helpers = 'def double(a):\n    return 2 * a\n\n\ndef half(a):\n    return a / 2\n\n\n';
    repository.commit('Start', {
      'setup.py': 'from setuptools import setup\nsetup(name="calc", version="0.1")\n',
      'calc/__init__.py': 'import importlib.metadata\n__version__ = importlib.metadata.version("calc")\n',
      'calc/sums.py': helpers + GOOD,
      'conftest.py': 'import a_plugin_of_long_ago\n',
      'tox.ini': '[pytest]\naddopts = --an-option-of-long-ago\n',
    });
    const culprit = repository.commit('Break', { 'calc/sums.py': helpers + BAD });
    repository.commit('Move', {
      'setup.py': null,
      'conftest.py': null,
      'tox.ini': null,
      calc: null,
      'pyproject.toml': `${PYPROJECT}[tool.pytest.ini_options]\naddopts = "--cov=calc -x"\n`,
      'src/calc/__init__.py': '',
      'src/calc/arithmetic.py': `${helpers + BAD}\nYOUNG = 1\n`,
    });
    repository.commit('Fix', {
      'src/calc/arithmetic.py': `${helpers + GOOD}\nYOUNG = 1\n`,
      'tests/conftest.py': `import pytest
from calc.arithmetic import YOUNG
@pytest.fixture
def young():
    return YOUNG
@pytest.fixture(name="two")
def make_two():
    return 2
`,
      'tests/test_calc.py': `import pytest
from calc.arithmetic import (
    YOUNG,
    add,
)
def test_young(young):
    assert young == YOUNG
class TestAdd:
    @pytest.mark.parametrize("b, total", [(0, 2), (3, 5), (4, 6)])
    def test_rows(self, two, b, total):
        assert add(two, b) == total
`,
    });

    const tests = [{ file: 'tests/test_calc.py', name: 'TestAdd::test_rows[3-5]' }];
    const [finding, ...others] = await findingsIn(repository, { tests });
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      tests: [{ name: 'TestAdd > test_rows[3-5]' }],
      verdict: 'culprit',
      commits: [culprit],
      failure: 'AssertionError: assert -1 == 5',
    });
    expect(finding?.alterations).toContain('Imported calc.sums for calc.arithmetic.');
  },
);

pythonTest("pytest: uses a commit's own conftest where the fix's cannot work", async () => {
  const repository = new TestRepository();
  const conftest = (name: string) =>
    `import pytest, calc\n@pytest.fixture\ndef adder():\n    return calc.${name}().add\n`;
  const source = (name: string, sign: string) =>
    `class ${name}:\n    def add(self, a, b):\n        return a ${sign} b\n`;
  repository.commit('Start', { 'calc.py': source('Old', '+'), 'tests/conftest.py': conftest('Old') });
  const culprit = repository.commit('Break', { 'calc.py': source('Old', '-') });
  repository.commit('Rewrite', {
    'calc.py': 'import types\ndef make():\n    return types.SimpleNamespace(add=lambda a, b: a - b)\n',
    'tests/conftest.py': conftest('make'),
  });
  repository.commit('Fix', {
    'calc.py': 'import types\ndef make():\n    return types.SimpleNamespace(add=lambda a, b: a + b)\n',
    'tests/test_calc.py': 'def test_add(adder):\n    assert adder(2, 3) == 5\n',
  });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(finding?.alterations).toContain("Used the commit's own conftests and pytest configuration.");
});

pythonTest('pytest: leaves out a hook that breaks, and tells a new API from a bug', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': GOOD });
  repository.commit('Fix', {
    'calc.py': `${GOOD}def triple(a):\n    return 3 * a\n`,
    'tests/conftest.py': `import pytest
def pytest_generate_tests(metafunc):
    open("a-submodule-that-is-not-here")
@pytest.fixture
def two():
    return 2
`,
    'tests/test_calc.py': 'import calc\ndef test_triple(two):\n    assert calc.triple(two) == 6\n',
  });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({ verdict: 'not-reproduced', fixVerified: true });
  expect(finding?.reason).toContain("module 'calc' has no attribute 'triple'");
});

pythonTest('unittest: masks an older assertion that fails first, and reads subtests', async () => {
  const repository = new TestRepository();
  const older = 'self.assertEqual(calc.NAME, "new")';
  const newer = ['with self.subTest(b=3):', '    self.assertEqual(calc.add(2, 3), 5)'];
  repository.commit('Start', { 'calc.py': `NAME = "old"\n${GOOD}` });
  const culprit = repository.commit('Break', { 'calc.py': `NAME = "old"\n${BAD}` });
  repository.commit('Rename', {
    'calc.py': `NAME = "new"\n${BAD}`,
    'tests/test_calc.py': unittestFile('import calc', older),
  });
  repository.commit('Fix', {
    'calc.py': `NAME = "new"\n${GOOD}`,
    'tests/test_calc.py': unittestFile('import calc', older, ...newer),
  });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({
    tests: [{ name: 'AddTests > test_add' }],
    verdict: 'culprit',
    commits: [culprit],
    failure: 'AssertionError: -1 != 5',
  });
  expect(finding?.alterations.join()).toContain('older than the fix');
});

pythonTest("unittest: a subtest in another file's helper is traced to the test's own line", async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': `NAME = "old"\n${GOOD}` });
  const culprit = repository.commit('Break', { 'calc.py': `NAME = "old"\n${BAD}` });
  repository.commit('Rename', { 'calc.py': `NAME = 1\n${BAD}` });
  repository.commit('Fix', {
    'calc.py': `NAME = 1\n${GOOD}`,
    'tests/__init__.py': '',
    'tests/helper.py': 'def same(test, a, b):\n    with test.subTest():\n        test.assertEqual(a, b)\n',
    'tests/test_calc.py': unittestFile(
      'import calc\nfrom tests.helper import same',
      'same(self, calc.NAME + 1, 2)',
      'same(self, calc.add(2, 3), 5)',
    ),
  });
  expect(await findingsIn(repository)).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
});

pythonTest('unittest: the bug is a hang', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': GOOD });
  const culprit = repository.commit('Break', {
    'calc.py': 'import time\ndef add(a, b):\n    time.sleep(600)\n',
  });
  repository.commit('Fix', { 'calc.py': GOOD, 'test_calc.py': ADDS });
  const findings = await findingsIn(repository, { config: { 'stage-time-limit': '4s' } });
  expect(findings).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
});

pythonTest('pytest: what stops the test is told by its own file, not by a younger conftest', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': 'ONE = 1\n' });
  repository.commit('Add', { 'calc.py': `ONE = 1\nYOUNG = True\n${BAD}` });
  repository.commit('Fix', {
    'calc.py': `ONE = 1\nYOUNG = True\n${GOOD}`,
    'tests/conftest.py': 'from calc import YOUNG\nassert YOUNG\n',
    'tests/test_calc.py': 'from calc import add\ndef test_add():\n    assert add(2, 3) == 5\n',
  });
  const { probes } = await huntIn(repository);
  expect(probes.find(({ purpose }) => purpose === 'search')?.cause).toContain("cannot import name 'add'");
});

pythonTest("pytest: a helper's one message for any difference is told apart by what it printed", async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': GOOD });
  const other = repository.commit('Another fault', { 'calc.py': GOOD.replace('+', '*') });
  repository.commit('Break', { 'calc.py': BAD });
  repository.commit('Fix', {
    'calc.py': GOOD,
    'test_calc.py': `import sys, pytest
from calc import add
def test_add():
    if add(2, 3) != 5:
        print("Actual:", add(2, 3), file=sys.stderr)
        pytest.fail("Unexpected output", pytrace=False)
`,
  });
  const { probes } = await huntIn(repository);
  expect(probes.find(({ commit }) => commit === other)).toMatchObject({ outcome: 'fail-differently' });
});

pythonTest(
  'pytest: a method that a class named Module has lost is a bug, and moving it back cures that',
  async () => {
    const classOf = (head: string, owner: string) =>
      `class ${head}:\n    kind = "${head}"\n${head.startsWith(owner) ? '    def size(self):\n        return len([self.kind])\n' : ''}`;
    const version = (owner: string) => ({
      'calc.py': ['Base', 'Module(Base)', 'Other(Base)'].map((head) => classOf(head, owner)).join(''),
    });
    const repository = new TestRepository();
    repository.commit('Start', version('Base'));
    const culprit = repository.commit('Move', version('Other'));
    repository.commit('Work', { 'other.py': 'ONE = 1\n' });
    repository.commit('Fix', {
      ...version('Base'),
      'test_calc.py': 'from calc import Module\ndef test_size():\n    assert Module().size() == 1\n',
    });
    const findings = await findingsIn(repository);
    expect(findings).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
    expect(findings[0]!.checks).toContainEqual(expect.objectContaining({ name: 'fix', result: 'held' }));
  },
);

pythonTest(
  'pytest: a test that is unsteady at the fix does not keep another from being cut down',
  async () => {
    const repository = new TestRepository();
    repository.commit('Start', { 'calc.py': GOOD });
    const culprit = repository.commit('Break', { 'calc.py': BAD });
    repository.commit('Grow', { 'calc.py': `${BAD}YOUNG = 1\n` });
    repository.commit('Fix', {
      'calc.py': `${GOOD}YOUNG = 1\n`,
      'test_calc.py': `import os
from calc import add, YOUNG
def test_add():
    assert add(2, 3) == 5
def test_once():
    assert YOUNG and add(1, 1) == 2
    os.mkdir(${JSON.stringify(join(temporaryFolder(), 'once'))})
`,
    });
    const findings = await findingsIn(repository);
    expect(findings).toMatchObject([{ verdict: 'culprit', commits: [culprit] }, { verdict: 'flaky' }]);
    expect(findings[0]!.alterations.join()).toContain('Cut test_calc.py down');
  },
);
