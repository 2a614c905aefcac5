import { describe, expect, test } from '@jest/globals';
import { parseSource } from '../../src/ecosystems/table.js';
import { formsWithFewerArguments, withOlderCalls } from '../../src/follow/calls/forms.js';
import { formsOfCallers } from '../../src/follow/calls/of-callers.js';
import { withWiderAccess } from '../../src/follow/exposure.js';
import { statementsApartFromFailure, withoutOptions } from '../../src/follow/reduce/statements.js';
import { renamesIn, withFormerNames } from '../../src/follow/renames.js';
import { testCodeOf } from '../../src/follow/test-code.js';
import { additionsFor } from '../../src/follow/younger-api.js';
import { codeOf, stepOf } from './code.js';

const parse = (name: string, option = 'strict') =>
  `export function ${name}(text, options) {\n  if (options.${option}) check(text);\n  return text.split(',').map(Number);\n}\n`;

describe('a name', () => {
  async function inOlderWords(before: string, after: string, call: string) {
    const renames = await renamesIn(
      await stepOf({ 'a.js': before }, { 'a.js': after }),
      new Set(call.split(/\W+/)),
    );
    return withFormerNames(await parseSource('a.test.js', call), renames);
  }

  test('is changed back where a commit renamed a function and an option, but not in data', async () => {
    expect(
      await inOlderWords(parse('read', 'exact'), parse('parse'), "parse('strict', { strict: true });"),
    ).toBe("read('strict', { exact: true });");
  });

  test('was not renamed if the old one stays', async () => {
    expect(await inOlderWords(parse('read'), parse('read') + parse('parse'), "parse('1');")).toBe(
      "parse('1');",
    );
  });
});

describe('a call is written as it was before', () => {
  test('its function got another parameter', async () => {
    const { patch } = await stepOf(
      { 'a.py': 'def pad(text, width):\n    return text.ljust(width)\n' },
      { 'a.py': 'def pad(text, fill, width):\n    return text.ljust(width, fill)\n' },
    );
    const file = await parseSource('test_a.py', 'pad(pad("a", " ", 2), " ", 3)\n');
    expect(withOlderCalls(file, formsWithFewerArguments(patch, new Set(['pad'])))).toBe(
      'pad(pad("a", 2), 3)\n',
    );
  });

  test.each([
    [
      'a constructor became a factory',
      'new Tag(name)',
      'Tag.valueOf(name)',
      'valueOf',
      'Tag.valueOf("p")',
      'new Tag("p")',
    ],
    [
      'a function became a method',
      'Text.trim(name)',
      'name.trimmed()',
      'trimmed',
      'first().trimmed()',
      'Text.trim(first())',
    ],
    [
      'an argument lost its wrapper',
      'new Parser(new Reader(name))',
      'new Parser(name)',
      'Parser',
      'new Parser("p")',
      'new Parser(new Reader("p"))',
    ],
  ])('%s', async (_change, before, after, name, call, older) => {
    const caller = (code: string) => `class A { Object make(String name) { return ${code}; } }`;
    const { patch } = await stepOf({ 'A.java': caller(before) }, { 'A.java': caller(after) });
    const forms = formsOfCallers(patch.edits, new Set([name]), () => false);
    expect(withOlderCalls(await parseSource('ATest.java', caller(call)), forms)).toBe(caller(older));
  });

  test.each([
    [
      'a.rs',
      'fn a(n: i32) { CODE; }',
      't.put(n)',
      't.put(Some(n))',
      'assert_eq!(u.put(Some(-1)), 2)',
      'assert_eq!(u.put(-1), 2)',
    ],
    ['a.rs', 'fn a(n: i32) { CODE; }', 't.put(n)', 't.put(Some(n))', 'u.put(Ok(1))', 'u.put(Ok(1))'],
    [
      'a.rs',
      'fn a(d: D) { CODE; }',
      't\n  .put(d.day(),\n    d.year())',
      't\n  .put(d)',
      'assert!(u.put(now))',
      'assert!(u.put(now.day(), now.year()))',
    ],
    [
      'a.js',
      'function a(x, y) { CODE; }',
      'put(x, y)',
      'put({ key: x, value: y })',
      'put({ key: 1, value: [2] })',
      'put(1, [2])',
    ],
    [
      'a.js',
      'function a(x, y) { CODE; }',
      'put(x, y)',
      'put({ key: x, value: y })',
      'put({ value: 1, key: 2 })',
      'put({ value: 1, key: 2 })',
    ],
    ['a.py', 'def a(x):\n    CODE\n', 'put(x)', 'put([x])', 'put(["a"])', 'put("a")'],
  ])(
    'in %s (%j), `%s` became `%s`, so `%s` is written `%s`',
    async (path, frame, before, after, call, older) => {
      const caller = (code: string) => frame.replace('CODE', code);
      const { patch } = await stepOf({ [path]: caller(before) }, { [path]: caller(after) });
      const forms = formsOfCallers(patch.edits, new Set(['put']), () => false);
      expect(withOlderCalls(await parseSource(path, caller(call)), forms)).toBe(caller(older));
    },
  );
});

test('an option is left out of a chain of calls, and the lines keep their numbers', async () => {
  const file = await parseSource('a.test.js', "format\n  .withQuote('\"')\n  .parse(text);");
  expect(withoutOptions(file, new Set(['withQuote', 'parse']))).toBe('format\n\n  .parse(text);');
});

test('a younger wrapper comes with its own helpers, and with no change to older code', async () => {
  const added =
    'export const first = (text) => parse(clean(text))[0];\nconst clean = (text) => text.trim();\nconst unused = 1;\n';
  const { patch } = await stepOf({ 'a.js': parse('parse') }, { 'a.js': parse('parse', 'exact') + added });
  expect(additionsFor(patch, new Set(['first']))).toMatchObject([
    { kind: 'added', after: { name: 'first' } },
    { kind: 'added', after: { name: 'clean' } },
  ]);
});

test('a younger name comes with the condition under which it is declared', async () => {
  const added = 'if VERSION < 4:\n    class Case(Base):\n        pass\nelse:\n    Case = Base\n';
  const { patch } = await stepOf({ 'a.py': 'VERSION = 3\n' }, { 'a.py': `VERSION = 3\n${added}` });
  expect(additionsFor(patch, new Set(['Case']))).toMatchObject([
    { after: { node: { type: 'if_statement' } } },
  ]);
});

test.each([
  [
    'test_a.py',
    'def test_it():\n    reset()\n    a = parse("x")\n    assert a.kind == 1\n    b = 2\n    a = make(b)\n    a.trim()\n    assert a.text == ""\n    a.close()\n',
    8,
    [3, 4, 9],
  ],
  [
    'ATest.java',
    'class ATest { @Test void test_it() {\nDoc a = old();\na.use(young());\nDoc b = young();\na = make();\nassertEquals("", a.text());\n} }',
    6,
    [3, 4],
  ],
])('the failing statement of %s keeps only what gives it its values', async (file, text, line, dropped) => {
  const own = await testCodeOf({ file, name: 'test_it', selector: ['test_it'] }, text, { testLine: line });
  expect(statementsApartFromFailure(own!, 'test_it', 'outermost').map((node) => node.line)).toEqual(dropped);
});

test('only what the test uses of the class that an error names is made public', async () => {
  const type = (access: string, members: string) =>
    `package p;\n${access}class Text { ${members} private int b; }`;
  const code = codeOf({ 'p/Text.java': type('', 'private Text() {} static void a() {}') });
  expect(await withWiderAccess(code, 'p.Text is not public in p', new Set(['Text', 'a']))).toEqual({
    'p/Text.java': type('public ', 'public Text() {} public static void a() {}'),
  });
});
