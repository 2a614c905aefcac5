import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { buildErrorOf } from '../../src/mutation/build-errors.js';
import { mutantOf, mutatedText } from '../../src/mutation/candidate.js';
import { drawExamples, kindOfEdit } from '../../src/mutation/examples.js';
import { MutantFilter } from '../../src/mutation/filter.js';
import { flawOf } from '../../src/mutation/flaws.js';
import { placesIn } from '../../src/mutation/places.js';
import { PAPER_TEMPLATE, promptOf } from '../../src/mutation/prompt.js';
import { candidatesIn } from '../../src/mutation/reply.js';
import { revertsOf } from '../../src/mutation/reverts.js';
import { inTurns, ruleMutantsOf } from '../../src/mutation/rules.js';
import { sitesOf, subjectOf } from '../../src/mutation/subject.js';
import { mutants } from '../support/chat-server.js';

const whole = (path: string, text: string) =>
  subjectOf(path, text, [{ start: 1, count: text.split('\n').length }]);

const SOURCES = {
  'a.js': 'function f(a, b) {\n  if (a < 5 && !b) log(a);\n  return a + 1;\n}\n',
  'a.ts':
    "function f(a: 1 | 2, b: Array<'x'>): string {\n  if (a < 5 && !b) log(a);\n  return g(a + 1);\n}\n",
  'a.py': 'def f(a, b):\n    """Doc."""\n    if a < 5 and not b:\n        log(a)\n    return a + 1\n',
  'A.java':
    'class A { @Size(9) int f(int a, boolean b) {\n  if (a < 5 && !b) log(a);\n  return a + 1;\n} }\n',
  'a.go':
    'package a\nimport "fmt"\nfunc f(a int, b bool) int {\n\tif a < 5 && !b {\n\t\tlog(a)\n\t}\n\treturn a + 1\n}\n',
  'a.rs':
    'fn f(a: i32, b: bool) -> i32 {\n  if a < 5 && !b { log(a); }\n  a + 1\n}\n#[cfg(test)]\nmod t { fn g() -> i32 { 7 } }\n',
};

test.each(Object.entries(SOURCES))(
  '%s: every operator applies, and every mutant parses',
  async (path, text) => {
    const candidates = ruleMutantsOf(await whole(path, text));
    const edits = candidates.map(
      ({ start, end, replacement }) => `${text.slice(start, end)} => ${replacement}`,
    );
    expect(edits).toEqual(expect.arrayContaining(['< => <=', '+ => -', '5 => 6', '5 => 4', '1 => 0']));
    expect(edits.join('\n')).toMatch(/^(?:!|not )b => b$/m);
    expect(edits.join('\n')).toMatch(/^a < 5 .*b => false$/im);
    expect(edits.join('\n')).not.toMatch(/^(?:7|9|2|'x'|"fmt"|"""Doc.""") =>/m);
    const firstTurn = inTurns(candidates, 1).slice(0, 6);
    expect(
      firstTurn
        .map(({ operator }) => operator)
        .sort()
        .join(),
    ).toBe('arithmetic,boundary,condition,constant,deletion,return');
    const filter = new MutantFilter();
    for (const candidate of candidates) expect(await filter.reject(candidate)).toBeUndefined();
  },
);

test('rules keep to the chosen lines, and leave the wording of errors alone', async () => {
  const text =
    "function f(a) {\r\n  if (a > 1)\r\n    throw new Error('too big: ' + a);\r\n  return a * 2;\r\n}\r\n";
  const candidates = ruleMutantsOf(await subjectOf('a.js', text, [{ start: 3, count: 1 }]));
  expect(candidates.map((candidate) => mutantOf(candidate, { status: 'survived' }))).toMatchObject([
    { start: { line: 3, column: 5 }, diff: "- throw new Error('too big: ' + a);\n+ ;" },
  ]);
});

test('reverting any one hunk restores just that part of the base', async () => {
  const lines = fc.array(fc.constantFrom('a\n', 'b\n', '\n'), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(lines, lines, lines, lines, async (head, before, after, tail) => {
      const range = ({ length }: string[]) => ({ start: head.length + Math.min(1, length), count: length });
      const [base, fix] = [before, after].map((part) => [...head, ...part, ...tail].join(''));
      const subject = await subjectOf('a.sh', fix!, [range(after)]);
      const [revert] = revertsOf(subject, base!, [{ before: range(before), after: range(after) }]);
      expect(mutatedText(revert!)).toBe(base);
    }),
    { seed: 7 },
  );
});

test('a fix that only indents a Python line is not identical to its revert', async () => {
  const subject = await whole('a.py', 'if a:\n    b()\nc()\n');
  const range = { start: 3, count: 1 };
  const [revert] = revertsOf(subject, 'if a:\n    b()\n    c()\n', [{ before: range, after: range }]);
  expect(await new MutantFilter().reject(revert!)).toBeUndefined();
});

const TWO_FUNCTIONS =
  'function f(a) {\n  const b = a + 1;\n  return [b].map((c) => c * 2);\n}\nfunction g() { return 9; }\n';
const siteIn = async () => sitesOf(await subjectOf('a.js', TWO_FUNCTIONS, [{ start: 3, count: 1 }]))[0]!;

test("sorts a model's mutants, from a reply that is wrapped in prose and cut short", async () => {
  const reply = mutants(
    ['c*2', 'c * 3'],
    ['c * 2', 'c  *  3 /* again */'],
    ['c * 2', 'c*2'],
    ['c * 2', 'c * * 2'],
    ['a + 1', 'a - 1'],
    ['return 9', 'return 8'],
    ['a + 1;', 'a; }\nfunction h() {'],
    ['c * 2', 'cut short'],
  );
  const filter = new MutantFilter();
  const outcomes = [];
  for (const candidate of candidatesIn(`Sure {here}:\n\`\`\`json\n${reply.slice(0, -8)}`, await siteIn()))
    outcomes.push((await filter.reject(candidate))?.status ?? 'kept');
  expect(outcomes).toEqual(['kept', 'duplicate', 'identical', 'not-built', 'kept', 'outside', 'outside']);
});

test.each([
  ['c * 4', undefined],
  ["c + 'unheard of'", undefined],
  ['c * (4', expect.stringContaining('does not parse')],
  ['c*2', 'It changed nothing.'],
  ['c*3', 'It was the same as an earlier one.'],
  ['c * unheardOf', 'It used a name that the file does not have.'],
])('names the flaw, if any, of %s', async (mutated, flaw) => {
  const [earlier, candidate] = candidatesIn(mutants(['c * 2', 'c * 3'], ['c * 2', mutated]), await siteIn());
  expect(await flawOf(candidate!, [earlier!])).toEqual(flaw);
});

test('a model is asked about conditions and calls, and not about lone names', async () => {
  const subject = await whole(
    'a.py',
    'seen = {}\nfor row in rows:\n    if row:\n        seen[row] = max(row, 0)\n',
  );
  const places = placesIn(sitesOf(subject)).map(({ element }) =>
    subject.text.slice(element.start, element.end),
  );
  expect(places).toEqual(['row', 'max(row, 0)']);
});

test('any reply is read without an error, and its edits stay inside the function', async () => {
  const site = await siteIn();
  const code = fc.oneof(fc.string(), fc.constantFrom('a', '[b]', 'return 9', '\\', '(', '}'));
  const reply = fc.tuple(fc.string(), fc.array(fc.tuple(code, code)), fc.string());
  fc.assert(
    fc.property(reply, ([before, pairs, after]) => {
      for (const { start, end } of candidatesIn(before + mutants(...pairs) + after, site))
        expect(start >= 0 && end <= TWO_FUNCTIONS.indexOf('function g')).toBe(true);
    }),
    { seed: 7 },
  );
});

test('the prompt has four parts, the whole function and six unlike examples', async () => {
  const own = [1, 2, 3].map((n) => ({ original: `x${n} >= 0`, mutated: `x${n} > 0` }));
  const examples = drawExamples(own, 1);
  expect(new Set(examples.map(kindOfEdit)).size).toBe(6);
  expect(examples.filter((one) => own.includes(one))).toEqual([examples[0]]);
  expect(drawExamples(own, 1)).toEqual(examples);
  expect(drawExamples(own, 2)).not.toEqual(examples);

  const prompt = promptOf(PAPER_TEMPLATE, {
    site: await siteIn(),
    examples,
    test: 'f({{count}}, "$&")',
    count: 4,
  });
  expect(prompt.match(/^# .*/gm)).toEqual(['# Instruction', '# Context', '# Input', '# Output format']);
  expect(prompt).toContain('const b = a + 1');
  expect(prompt).toContain('f({{count}}, "$&")');
  expect(prompt).not.toContain('function g');
});

test.each([
  ['cannot find symbol: variable x in class A', 'unknown-name'],
  ["';' expected", 'syntax'],
  ['unreachable statement', 'control-flow'],
  ['./a.go:4:2: declared and not used: n', 'unused'],
  ['error[E0308]: mismatched types', 'type'],
  ["error TS2322: Type 'null' is not assignable to type 'string'.", 'type'],
  ['IndentationError: unexpected indent', 'syntax'],
  ['Killed', 'other'],
])('the compile error "%s" is %s', (message, kind) => {
  expect(buildErrorOf(message)).toBe(kind);
});
