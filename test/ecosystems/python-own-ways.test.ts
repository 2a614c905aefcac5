import { expect } from '@jest/globals';
import { BAD, findingsIn, GOOD, pythonTest, unittestFile } from '../support/python.js';
import { TestRepository } from '../support/repository.js';

pythonTest("pytest: addopts' -W error shows the bug, in a row with a fresh id that a mark hid", async () => {
  const repository = new TestRepository();
  const marks = (name: string) =>
    `import calc, pytest\ndef pytest_collection_modifyitems(items):\n    for item in items:\n        if hasattr(calc, "${name}"):\n            item.add_marker(pytest.mark.xfail(run=False))\n`;
  repository.commit('Start', { 'calc.py': GOOD, 'pytest.ini': '[pytest]\naddopts = -W error --cov\n' });
  const culprit = repository.commit('Break', {
    'calc.py': 'import warnings\nKNOWN = 1\ndef add(a, b):\n    warnings.warn("old")\n    return a + b\n',
  });
  repository.commit('Fix', {
    'calc.py': GOOD,
    'conftest.py': marks('KNOWN'),
    'test_calc.py': `import calc, pytest, uuid
@pytest.mark.parametrize("order, b", [(uuid.uuid4().hex, 3)])
def test_add(order, b):
    assert calc.add(2, b) == 5
`,
  });
  const [finding] = await findingsIn(repository, { tests: [{ file: 'test_calc.py', name: 'test_add' }] });
  expect(finding).toMatchObject({
    tests: [{ name: 'test_add[*-3]' }],
    verdict: 'culprit',
    commits: [culprit],
  });
  expect(finding?.alterations).toContain('Ran the tests with -W error, following pytest.ini.');
});

pythonTest("Django: runs a test with a database under the settings in the project's script", async () => {
  const repository = new TestRepository();
  const models = (order: string) =>
    `from django.db import models\nclass Item(models.Model):\n    class Meta:\n        ordering = ["${order}"]\n`;
  repository.commit('Start', {
    'requirements.txt': 'Django<5\n',
    'runtests.py': `import django
from django.conf import settings
from django.test.utils import get_runner
settings.configure(INSTALLED_APPS=["shop"], DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3"}})
django.setup()
get_runner(settings)().run_tests(["a_label_that_is_replaced"])
`,
    'shop/__init__.py': '',
    'shop/models.py': models('-id'),
  });
  repository.commit('Fix', {
    'shop/models.py': models('id'),
    'shop/tests.py': `from django.test import TestCase
from .models import Item
class ItemTests(TestCase):
    def test_order(self):
        Item.objects.bulk_create([Item(id=1), Item(id=2)])
        self.assertEqual(Item.objects.first().id, 1)
`,
  });
  expect(await findingsIn(repository, { sample: { size: 0, seed: 1 } })).toMatchObject([
    { tests: [{ name: 'ItemTests > test_order' }], fixVerified: true, failure: 'AssertionError: 2 != 1' },
  ]);
});

pythonTest("doctest: the fix's example travels without the code beside it", async () => {
  const repository = new TestRepository();
  const documented = (source: string, example: string) =>
    source.replace('\n', `\n    """\n    >>> add(2, 0)\n    2\n${example}    """\n`);
  repository.commit('Start', { 'calc.py': GOOD });
  const culprit = repository.commit('Break', { 'calc.py': documented(BAD, '') });
  repository.commit('Fix', { 'calc.py': documented(GOOD, '    >>> add(2, 3)\n    5\n') });
  expect(await findingsIn(repository)).toMatchObject([
    { tests: [{ file: 'calc.py', name: 'add' }], verdict: 'culprit', commits: [culprit] },
  ]);
});

pythonTest('obeys the settings for the runner, its arguments and its folder', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': BAD, 'pytest.ini': '[pytest]\n' });
  const file = unittestFile(
    'import calc, os, sys',
    'self.assertNotIn("pytest", sys.modules)',
    'self.assertEqual(os.path.basename(os.getcwd()), "tests")',
    'self.assertEqual(calc.add(2, 3), 5)',
  );
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/test_calc.py': `${file}    test_other = test_add\n` });
  const config = { runner: 'unittest', 'runner-args': '-k add', 'working-directory': 'tests' };
  expect(await findingsIn(repository, { config, sample: { size: 0, seed: 1 } })).toMatchObject([
    { tests: [{ name: 'AddTests > test_add' }], fixVerified: true, failure: 'AssertionError: -1 != 5' },
  ]);
});

pythonTest('pytest: runs only the row of the data file that the fix adds', async () => {
  const repository = new TestRepository();
  const older = Array.from({ length: 20 }, (_, index) => [`tests/cases/old${index}.txt`, '2 1 3']);
  repository.commit('Start', {
    'calc.py': BAD,
    ...Object.fromEntries(older),
    'tests/test_calc.py': `import calc, pathlib, pytest
@pytest.mark.parametrize("path", sorted((pathlib.Path(__file__).parent / "cases").iterdir()), ids=lambda path: path.stem)
def test_case(path):
    a, b, total = map(int, path.read_text().split())
    assert calc.add(a, b) == total
`,
  });
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/cases/added.txt': '2 3 5' });
  expect(await findingsIn(repository, { sample: { size: 0, seed: 1 } })).toMatchObject([
    { tests: [{ name: 'test_case[added]' }], fixVerified: true },
  ]);
});
