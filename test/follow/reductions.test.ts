import { expect, test } from '@jest/globals';
import { withFewerDemands } from '../../src/ecosystems/java/adapt/loosen.js';
import { parseSource } from '../../src/ecosystems/table.js';
import { ignoringWhiteSpace } from '../../src/follow/reduce/white-space.js';
import { descendantsOf } from '../../src/syntax/node.js';

async function loosened(path: string, text: string) {
  const file = await parseSource(path, text);
  const statements = descendantsOf(file.root).filter(({ type }) =>
    /^(?:expression|assert)_statement$/.test(type),
  );
  return ignoringWhiteSpace(file, statements);
}

test.each([
  ['a.py', 'assert show(x) == "a b"', 'assert "".join(str(show(x)).split()) == "".join(str("a b").split())'],
  [
    'a.js',
    "expect(x).to.equal('a' + ' b');",
    "expect(String(x).replace(/\\s/g, '')).to.equal(String('a' + ' b').replace(/\\s/g, ''));",
  ],
  [
    'A.java',
    'assertEquals("a b", x);',
    'assertEquals(String.valueOf((Object) ("a b")).replaceAll("\\\\s", ""), String.valueOf((Object) (x)).replaceAll("\\\\s", ""));',
  ],
])('%s: both sides of a comparison with a text lose their white space', async (path, text, expected) => {
  expect(await loosened(path, text)).toBe(expected);
});

test.each([
  ['a.js', "expect(x).not.toBe('a b');"],
  ['a.js', "assert.notEqual(x, 'a b');"],
  ['a.js', 'assert.equal(x, y);'],
  ['a.js', "assert.equal(x, y, 'they differ');"],
  ['A.java', 'assertEquals("they differ", x, y);'],
  ['a.py', 'assert x != "a b"'],
])('%s: %s stays as it is', async (path, text) => {
  expect(await loosened(path, text)).toBe(text);
});

test.each([
  [
    'unreported exception IOException',
    'void a() {} void b() throws Bad {} @Override void c() {} void d() throws Exception {}',
    'void a()  throws Exception {} void b() throws Bad, Exception {} @Override void c() {} void d() throws Exception {}',
  ],
  [
    'try-with-resources not applicable',
    'void a() { try (R r = f(); R s = g()) { use(); } try (R r = f()) {} catch (E e) {} }',
    'void a() { try {R r = f(); R s = g(); { use(); }} finally {} try {R r = f(); {}} catch (E e) {} }',
  ],
  ['cannot find symbol', 'void a() { try (R r = f()) {} }', 'void a() { try (R r = f()) {} }'],
])('a Java test that meets "%s"', async (error, members, expected) => {
  const file = await parseSource('A.java', `class A { ${members} }`);
  expect(withFewerDemands(file, error)).toBe(`class A { ${expected} }`);
});
