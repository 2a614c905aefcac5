import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { olderAssertions } from '../../src/adaptations/older-assertions.js';
import { PYTHON_TESTS } from '../../src/ecosystems/python/adapt/slice.js';
import { rustSliceRules } from '../../src/ecosystems/rust/adapt/slice-rules.js';
import { parseRust } from '../../src/ecosystems/rust/syntax.js';
import { parseSource } from '../../src/ecosystems/table.js';
import { blankNodes } from '../../src/syntax/edit.js';
import { descendantsOf, fieldOf, type SyntaxNode } from '../../src/syntax/node.js';
import { renameIdentifiers } from '../../src/syntax/rename.js';
import { type Declaration, type SliceRules, sliceFile } from '../../src/syntax/slice.js';

const codeLines = (text: string): string[] =>
  text.split('\n').flatMap((line, index) => (line.trim() ? [`${index + 1} ${line.trim()}`] : []));

describe('renaming', () => {
  test.each([
    ['a.js', 'f("é😀 old"); /* old */ x.old(old);', 'f("é😀 old"); /* old */ x.young(young);'],
    ['a.ts', 'let a: old = <old>b; // old', 'let a: young = <young>b; // old'],
    ['a.tsx', 'const a = <b c={old}>old</b>;', 'const a = <b c={young}>old</b>;'],
    ['a.py', 'old("old", f"{old}")', 'young("old", f"{young}")'],
    ['A.java', 'class A { old a = b.old("old"); }', 'class A { young a = b.young("old"); }'],
    ['a.go', 'package a\nvar a old = b.old("old")\n', 'package a\nvar a young = b.young("old")\n'],
    ['a.rs', 'fn a() { assert!(b::old("old")); }', 'fn a() { assert!(b::young("old")); }'],
  ])('changes only the identifiers of %s', async (path, before, after) => {
    const file = await parseSource(path, before);
    expect(file.hasErrors).toBe(false);
    expect(renameIdentifiers(file, new Map([['old', 'young']]))).toBe(after);
  });

  test('a file of an unknown language is refused', async () => {
    await expect(parseSource('a.txt', '')).rejects.toThrow('no grammar for a.txt');
  });
});

test('blanking any items of a list leaves a list of the others, on their lines', async () => {
  const items = fc.array(fc.boolean(), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(items, fc.boolean(), async (isKept, endsInComma) => {
      const text = `[${isKept.map((_, index) => index + 1).join(',\n')}${endsInComma ? ',' : ''}]`;
      const file = await parseSource('a.js', text);
      const removed = descendantsOf(file.root, 'number').filter((_, index) => !isKept[index]);
      const after = await parseSource('a.js', blankNodes(file, removed));
      const kept = isKept.flatMap((keep, index) => (keep ? [index + 1] : []));
      expect(descendantsOf(after.root, 'number').map((node) => node.line)).toEqual(kept);
      expect(after.text.replaceAll('\n', '')).toBe(`[${kept}${endsInComma && kept.length > 0 ? ',' : ''}]`);
    }),
    { seed: 1 },
  );
});

test('a slice keeps what the test reaches, its class, hooks and imports', async () => {
  const declare = (node: SyntaxNode): Declaration[] => {
    if (node.type === 'import_from_statement') {
      const imported = node.children.filter((child) => child.field === 'name');
      return [{ node, names: [] }, ...imported.map((name) => ({ node: name, names: [name.text] }))];
    }
    const name = fieldOf(node, 'name')?.text ?? '';
    return [{ node, names: [name], isImplicit: name === 'setUp' }];
  };
  const rules: SliceRules = {
    declarations: ({ root }) =>
      descendantsOf(root, 'import_from_statement', 'class_definition', 'function_definition').flatMap(
        declare,
      ),
  };
  const file = await parseSource(
    'test_a.py',
    `from lib import add, start, young
from younger import thing
def helper(): return add(1)
def unused(): return thing
class A:
    def setUp(self): start()
    def test_other(self): young(unused())
    def test_add(self): helper()
class B:
    def setUp(self): young()
`,
  );
  expect(codeLines(sliceFile(file, rules, ({ names }) => names.includes('test_add')))).toEqual([
    '1 from lib import add, start',
    '3 def helper(): return add(1)',
    '5 class A:',
    '6 def setUp(self): start()',
    '8 def test_add(self): helper()',
  ]);
});

describe('older assertions', () => {
  const strip = async (base: string[], fix: string[]): Promise<string[]> => {
    const [atBase, text] = [base, fix].map((body) => `def test():\n  ${body.join('\n  ')}\n`);
    const tests = [{ file: 'a.py', name: 'test', selector: ['test'] }];
    const file = { path: 'a.py', text: text!, atBase, tests, syntax: PYTHON_TESTS };
    return codeLines(await olderAssertions.apply(file)).slice(1);
  };

  test('go, whatever their layout, and the set-up stays', async () => {
    expect(await strip(['a = 1', 'assert f( a )'], ['a = 1', 'assert f(a)', 'assert g(a)'])).toEqual([
      '2 a = 1',
      '3 pass',
      '4 assert g(a)',
    ]);
  });

  test('stay when the fix adds none', async () => {
    expect(await strip(['a = 1', 'assert a'], ['a = 2', 'assert a'])).toEqual(['2 a = 2', '3 assert a']);
  });

  test('stay when the fix repeats them or changes a string', async () => {
    const fix = ['assert a', 'step()', 'assert a', 'assert b == "x  y"'];
    expect(await strip(['assert a', 'assert b == "x y"'], fix)).not.toContainEqual(
      expect.stringMatching(/pass/),
    );
  });
});

test('a Rust slice keeps the import of a macro that is named like a type', async () => {
  const file = await parseRust(
    'a.rs',
    'use snap::str;\nuse snap::unused;\n#[test]\nfn a() { check!(1, str!["1"]); }\n',
  );
  const rules = rustSliceRules([file], { chain: [], library: 'lib', isTrait: () => false });
  const imports = sliceFile(file, rules, ({ test }) => test !== undefined).match(/use .*/g);
  expect(imports).toEqual(['use snap::str;']);
});
