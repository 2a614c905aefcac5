import { expect, test } from '@jest/globals';
import { parseSource } from '../../src/ecosystems/table.js';
import { withoutParts } from '../../src/follow/reduce/parts.js';
import { type Extent, olderRowsOf, setUpUsing } from '../../src/follow/reduce/set-up.js';
import { namesUsedBy, testCodeOf } from '../../src/follow/test-code.js';

const codeOf = async (file: string, text: string, name: string, failure = {}) =>
  (await testCodeOf({ file, name, selector: [name] }, text, failure))!;
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

async function without(extent: Extent, path: string, text: string, name: string) {
  const own = await codeOf(path, text, name);
  const parts = setUpUsing(own, [], new Set(['young']), extent).get(own.file) ?? [];
  const result = withoutParts(own.file, parts)(own.file);
  expect(result.split('\n')).toHaveLength(text.split('\n').length);
  return squeezed(result);
}

const SUITE = `describe('a', () => {
  const make = () => create({ old: 1, young: 2 });
  beforeEach(() => {
    reset();
    const state = young();
    use(state);
  });
  it('works', () => {
    make();
  });
});`;

test.each([
  ['whole', ';'],
  ['part', 'beforeEach(() => { reset(); ; ; });'],
] as const)('a hook goes as a %s, and a helper only loses its option', async (extent, hook) => {
  expect(await without(extent, 'a.test.js', SUITE, 'works')).toBe(
    `describe('a', () => { const make = () => create({ old: 1 }); ${hook} it('works', () => { make(); }); });`,
  );
});

test('a table that only a hook uses goes with the hook, and a helper loses one case', async () => {
  const text = `package a
var table = []Node{young{}}
func init() {
\tprepare(table)
}
func check(n Node) {
\tswitch n.(type) {
\tcase young:
\t\tfail()
\tcase old:
\t}
}
func TestIt(t *testing.T) {
\tcheck(nil)
}
`;
  expect(await without('whole', 'a_test.go', text, 'TestIt')).toBe(
    'package a func check(n Node) { switch n.(type) { case old: } } func TestIt(t *testing.T) { check(nil) }',
  );
});

test('a fixture that the test asks for is kept', async () => {
  const text = 'def parser():\n    return make(a=1, young=2)\ndef test_it(parser):\n    assert parser\n';
  expect(await without('whole', 'test_a.py', text, 'test_it')).toBe(squeezed(text.replace(', young=2', ' ')));
});

test('only a table that the fix extends loses its older rows', async () => {
  const tables = (row: string) =>
    `exports.a = [[1], ${row}[2]];\nexports.b = [3];\nconst f = () => [4, ${row}5];\n`;
  const rows = olderRowsOf(await parseSource('a.js', tables('[9], ')), await parseSource('a.js', tables('')));
  expect(rows.map(({ text }) => text)).toEqual(['[1]', '[2]']);
});

test.each([
  ['a.test.js', SUITE, 'works'],
  [
    'ATest.java',
    'class ATest { @Before void a() { young(); } void b() { other(); } @Test void works() {} }',
    'works',
  ],
])("the names of %s include its hook's", async (path, text, name) => {
  const names = namesUsedBy(await codeOf(path, text, name), []);
  expect([names.has('young'), names.has('other')]).toEqual([true, false]);
});

test('a failure in a helper leads to the call in the test', async () => {
  const text = 'def check(n):\n    assert n\ndef test_it():\n    check(1)\n    check(0)\n';
  const { failing } = await codeOf('test_a.py', text, 'test_it', { testLine: 2, callLines: [5] });
  expect(failing.map(({ line }) => line)).toEqual([2, 5]);
});
