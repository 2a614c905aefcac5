import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sourceOf } from '../../src/follow/patch.js';
import { portOf } from '../../src/follow/port.js';
import { codeOf, stepOf } from './code.js';

async function ported(path: string, before: string, after: string, older: Record<string, string>) {
  const { patch } = await stepOf({ [path]: before }, { [path]: after });
  const { texts, states } = await portOf(patch, codeOf(older));
  return { texts, states: [...new Set(states.values())] };
}

const CLAMP = `export function clamp(value, limit) {
  const rounded = Math.round(value);
  if (rounded > limit) return limit + 1;
  return Math.max(rounded, 0);
}
`;
const repaired = (text: string) => text.replace(' + 1', '');

describe('a fix is ported', () => {
  test.each([
    ['other names for its variables', 'a.js', CLAMP.replaceAll('limit', 'top')],
    ['another name for its function', 'a.js', CLAMP.replace('clamp', 'bound')],
    ['another file', 'old/numbers.js', CLAMP],
    ['another layout', 'a.js', CLAMP.replace(') return', ') // at most\n\t\treturn')],
    ['CRLF', 'a.js', CLAMP.replaceAll('\n', '\r\n')],
    ['other lines around it', 'a.js', CLAMP.replace('Math.round(value)', 'value | 0')],
  ])('through %s', async (_change, path, older) => {
    expect(await ported('a.js', CLAMP, repaired(CLAMP), { [path]: older })).toEqual({
      texts: { [path]: repaired(older) },
      states: ['applied'],
    });
  });

  test('into the function from which its own was extracted', async () => {
    const whole = `def scale(value):
    if value < 0:
        raise ValueError("negative")
    result = base.normal(value)
    return result * 3
`;
    const split = `${whole.replace('result * 3', 'multiply(result)')}\ndef multiply(count):\n    return count * 3\n`;
    const { patch: extraction } = await stepOf({ 'a.py': whole }, { 'a.py': split });
    const { patch } = await stepOf({ 'a.py': split }, { 'a.py': split.replace('* 3', '* 2') });
    const nearerVersionOf = async () => sourceOf(extraction.after[1]!, extraction);
    const { texts } = await portOf(patch, { ...codeOf({ 'a.py': whole }), nearerVersionOf });
    expect(texts).toEqual({ 'a.py': whole.replace('* 3', '* 2') });
  });

  test('with the imports and helpers that it needs', async () => {
    const before =
      'import java.util.List;\nclass A {\n  int size(List<String> all) {\n    return all.size();\n  }\n}\n';
    const after = before
      .replace('List;', 'List;\nimport java.util.HashSet;')
      .replace(
        'all.size();\n  }',
        'count(all);\n  }\n  int count(List<String> all) { return new HashSet<>(all).size(); }',
      );
    const { texts } = await ported('A.java', before, after, { 'A.java': before.replaceAll('all', 'items') });
    expect(texts['A.java']).toContain('import java.util.HashSet;');
    expect(texts['A.java']).toContain('return count(items);');
    expect(texts['A.java']).toContain('int count(List<String> all)');
  });

  test.each([
    [
      'a.js',
      (names: string) => `const { ${names} } = require('./b');\n`,
      'function f(x) {\n  return old(x) + 1;\n}\n',
    ],
    [
      'a.mjs',
      (names: string) => `import { ${names} } from './b';\n`,
      'function f(x) {\n  return old(x) + 1;\n}\n',
    ],
    ['a.py', (names: string) => `from b import ${names}\n`, 'def f(x):\n    return old(x) + 1\n'],
    ['a.rs', (names: string) => `use b::{${names}};\n`, 'fn f(x: u8) -> u8 {\n    old(x) + 1\n}\n'],
  ])('with only the names of an import that %s needs and lacks', async (path, imports, body) => {
    const [all, fixed] = [imports('old, step, younger'), body.replace('+ 1', '+ step()')];
    const { texts } = await ported(path, all + body, all + fixed, { [path]: imports('old') + body });
    expect(texts[path]).toBe(imports('old') + imports('step') + fixed);
  });

  test.each([
    ['lacks one', ['fmt', 'strings'], ['fmt', 'strings'], ['fmt']],
    ['has the new one elsewhere', ['fmt'], ['fmt', 'strings'], ['strings', 'fmt']],
  ])('with the imports that Go demands, where the file %s', async (_, before, after, older) => {
    const source = (names: string[], body: string) =>
      `package a\n\nimport (\n${names.map((name) => `\t"${name}"\n`).join('')})\n\nfunc F(s string) string {\n\treturn ${body}(s)\n}\n`;
    const { texts } = await ported('a.go', source(before, 'fmt.Sprint'), source(after, 'strings.TrimSpace'), {
      'a.go': source(older, 'fmt.Sprint'),
    });
    expect(texts['a.go']).toContain('return strings.TrimSpace(s)');
    expect(texts['a.go']!.match(/"\w+"/g)).toEqual(['"strings"']);
  });

  test('with a younger method of another class that it calls', async () => {
    const queue = (more: string) =>
      `class Queue {\n  int at;\n  boolean isEmpty() { return at > 9; }\n${more}}\n`;
    const parser = (body: string) =>
      `class Parser {\n  void skip(Queue queue) {\n    check(queue);\n${body}  }\n}\n`;
    const younger = queue('  void advance() { at++; }\n');
    const { patch } = await stepOf(
      { 'Parser.java': parser(''), 'Queue.java': younger },
      { 'Parser.java': parser('    queue.advance();\n'), 'Queue.java': younger },
    );
    const { texts } = await portOf(patch, codeOf({ 'Parser.java': parser(''), 'Queue.java': queue('') }));
    expect(texts['Queue.java']).toBe(younger);
  });

  test('into a condition whose other half has changed', async () => {
    const read = (condition: string) =>
      `function read(key) {\n  return typeof key === 'object' && ${condition};\n}\n`;
    const { texts } = await ported(
      'a.js',
      read("typeof key.value !== 'undefined'"),
      read("key && typeof key.value !== 'undefined'"),
      {
        'a.js': read('key.value !== undefined'),
      },
    );
    expect(texts).toEqual({ 'a.js': read('key && key.value !== undefined') });
  });

  test('as text, in a file that is not code', async () => {
    expect(await ported('limits.txt', 'a\nb\nc\n', 'a\nB\nc\n', { 'limits.txt': 'z\nb\nc\n' })).toEqual({
      texts: { 'limits.txt': 'z\nB\nc\n' },
      states: ['applied'],
    });
  });
});

describe('a fix is not ported', () => {
  test.each([
    ['conflict', 'over another fault in the same place', CLAMP.replace('+ 1', '+ 2')],
    ['present', 'where the code is right already', repaired(CLAMP)],
    ['absent', 'where the code does not exist', 'export const other = () => 1;\n'],
  ])('(%s) %s', async (state, _where, older) => {
    expect(await ported('a.js', CLAMP, repaired(CLAMP), { 'a.js': older })).toEqual({
      texts: {},
      states: [state],
    });
  });
});

test('comments and layout are no edits', async () => {
  const { patch } = await stepOf(
    { 'a.js': CLAMP },
    { 'a.js': `// Clamps.\n${CLAMP.replaceAll('  ', '\t')}` },
  );
  expect(patch.edits).toEqual([]);
});

test('a patch that is ported to its own base gives the code that it was made from', async () => {
  const simple = fc.constantFrom('a += 1;', 'b = f(a, 2);', 'g(b);', 'return a * b;', "log('x', a);");
  const block = fc.array(simple, { maxLength: 2 }).map((lines) => `if (a > b) {\n${lines.join('\n')}\n}`);
  const file = fc
    .array(fc.oneof(simple, block), { maxLength: 6 })
    .map((lines) => `function run(a, b) {\n${lines.join('\n')}\n}\n`);
  const bare = (text: string) => text.replace(/\s+/g, '');
  await fc.assert(
    fc.asyncProperty(file, file, async (before, after) => {
      const { texts } = await ported('a.js', before, after, { 'a.js': before });
      expect(bare(texts['a.js'] ?? before)).toBe(bare(after));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('an import that the fix replaces stays for the older code that needs it', async () => {
  const type = (imported: string, members: string) =>
    `import java.util.${imported};\nclass A {\n${members}\n}\n`;
  const size = (of: string) => `  int size() { return new ${of}<String>().size() + 1; }`;
  const { texts } = await ported(
    'A.java',
    type('HashMap', size('HashMap')),
    type('HashSet', size('HashSet')),
    {
      'A.java': type('HashMap', `${size('HashMap')}\n  HashMap<String, String> names;`),
    },
  );
  expect(texts['A.java']).toMatch(/import java.util.HashMap;\s+import java.util.HashSet;.*new HashSet/s);
});

test('an overload is new although a field or another overload has its names', async () => {
  const type = (more: string) => `class A {\n  int at;\n  int at(String key) { return 0; }\n${more}}\n`;
  const overloads = '  int at(char key) { return at("" + key); }\n  int at() { return at(""); }\n';
  const { texts } = await ported('A.java', type(''), type(overloads), { 'A.java': type('') });
  expect(texts['A.java']?.split('\n').sort()).toEqual(type(overloads).split('\n').sort());
});

test('a method that the fix adds to a base class goes into the class that this was drawn out of', async () => {
  const members = '    text = "frozen"\n    code = 7\n';
  const added = '    def show(self):\n        return self.text\n';
  const later = (more: string) => `class Base(Error):\n${members}${more}class Frozen(Base):\n    pass\n`;
  const { texts } = await ported('a.py', later(''), later(added), {
    'a.py': `class Frozen(Error):\n${members}`,
  });
  expect(texts).toEqual({ 'a.py': `class Frozen(Error):\n${members}${added}` });
});
