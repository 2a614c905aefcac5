import { expect, test } from '@jest/globals';
import { testsNamed, touchedTests } from '../../src/transplant/candidate-tests.js';

/** The changed lines are those that end in "<". */
function touched(source: string, names: string[]) {
  const changedLines = source
    .split('\n')
    .flatMap((line, index) => (line.endsWith('<') ? [{ start: index + 1, count: 1 }] : []));
  return touchedTests({ file: 'any', names: [], changedLines, dataFiles: [], caseNames: [] }, source, names);
}

test('a new row in a decorator belongs to the function below, and a method to its own class', () => {
  const source = `def test_first():
    pass
@pytest.mark.parametrize("n", [
    1, <
])
def test_rows(n):
    pass
class TestA:
    def test_same(self):
        pass
class TestB:
    async def test_same(self):
        pass <`;
  const names = ['test_first', 'test_rows[1]', 'TestA > test_same', 'TestB > test_same'];
  expect(touched(source, names)).toEqual(['test_rows[1]', 'TestB > test_same']);
});

test.each([
  ['@Test\npublic void a() {\n}\n@Test <\npublic void b(int n) {\n}', 'p.T > a', 'p.T > b(int)[1]'],
  ['#[test]\nfn a() {\n}\n#[test]\nfn b() { <\n}', 'tests::a', 'tests::b'],
  ['func TestA(t *T) {\n}\nfunc TestB(t *T) {\n{"new row"}, <\n}', 'TestA', 'TestB > new_row'],
])('finds the edited function in %j', (source, untouched, edited) => {
  expect(touched(source, [untouched, edited])).toEqual([edited]);
});

test.each([
  ['TestA::test_x', ['TestA > test_x']],
  ['TestA.test_x', ['TestA > test_x']],
  ['test_y', ['test_y[1.5]', 'test_y[a::b]']],
  ['test_y[a::b]', ['test_y[a::b]']],
  ['TestB::test_z[1.5]', ['TestB > test_z[1.5]']],
])('%s names the tests that a person means', (wanted, meant) => {
  const names = ['TestA > test_x', 'TestB > test_x', 'test_y[1.5]', 'test_y[a::b]', 'test_y_too'];
  expect(testsNamed(wanted, [...names, 'TestB > test_z[1.5]'])).toEqual(meant);
});

test('a new row in a table at the top level belongs to the test that reads the table', () => {
  const source =
    'var rows = []Row{\n\t{"a"},\n\t{"b"}, <\n}\nfunc TestA(t *T) {\n}\nfunc TestB(t *T) {\n\tcheck(rows)\n}';
  expect(touched(source, ['TestA', 'TestB'])).toEqual(['TestB']);
});
