import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { calledTestsIn } from '../../src/ecosystems/c/called-tests.js';
import { FRAMEWORKS, macroTestsIn } from '../../src/ecosystems/c/frameworks.js';
import { readCases } from '../../src/ecosystems/c/report.js';
import { sliceTo } from '../../src/ecosystems/c/slice.js';
import { C_SYNTAX, parseC } from '../../src/ecosystems/c/syntax.js';
import { unitsOf } from '../../src/syntax/units.js';

const UNITY = `#include "unity.h"
static int helper(void) { return newer_function(); }
void setUp(void) {}
static void adds(void) { TEST_ASSERT_EQUAL(5, add(2, 3)); }
static void uses_helper(void) { TEST_ASSERT(helper()); }
int SAMPLE_CDECL main(void) {
  UNITY_BEGIN();
  RUN_TEST(adds);
#ifdef MORE
  RUN_TEST(uses_helper);
#endif
  return UNITY_END();
}
`;

test("Unity's tests are found, and a slice keeps the lines of what stays", async () => {
  const file = await parseC('tests/sum.c', UNITY);
  expect(calledTestsIn(file).map(({ name }) => name)).toEqual(['adds', 'uses_helper']);
  const sliced = await sliceTo(file, undefined, ['adds']);
  expect(sliced).not.toContain('helper');
  expect(sliced.split('\n').slice(2, 4)).toEqual(UNITY.split('\n').slice(2, 4));
});

test("Unity's report gives the failure and its line, whatever the exit code", () => {
  const tree = { paths: ['tests/sum.c'], has: (path: string) => path === 'tests/sum.c', read: () => '' };
  const output = '/snapshot/tests/sum.c:4:adds:FAIL: Expected 5 Was -1\n\n1 Tests 1 Failures 0 Ignored\n';
  const { results } = readCases(JSON.stringify({ path: ['adds'], exitCode: 0, output }), {
    tree,
    hasRun: () => true,
  });
  expect(results).toMatchObject([
    {
      status: 'failed',
      failures: [{ message: 'Expected 5 Was -1', frames: [{ path: 'tests/sum.c', line: 4 }] }],
    },
  ]);
});

test('functions are named through macros, conditions, namespaces and pointers', async () => {
  const text = `LIB_BEGIN_NAMESPACE
LIB_PUBLIC(char *) LIB_CDECL print(int value) { return 0; }
#if FEATURE
static const char **LIB_CDECL names(void) { return 0; }
#endif
namespace detail { LIB_CONSTEXPR int Table::size(int a, int *b) const { return 1; } }
`;
  const units = unitsOf(await parseC('src/a.cc', text)).filter(({ kind }) => kind === 'function');
  expect(units.map(({ name, parameters }) => name + parameters?.text)).toEqual([
    'print(int value)',
    'names(void)',
    'size(int a, int *b)',
  ]);
});

test('a test in a comment is none, and a bracket in a literal ends none', () => {
  const text = '/*\nTEST(A, Gone) {}\n*/\nTEST_F(A, Kept) { auto s = R"x(})x"; char c = \'}\'; }\nint after;';
  const tests = macroTestsIn(text, FRAMEWORKS[0]!);
  expect(tests.map(({ path, end }) => [path, text.slice(end)])).toEqual([[['A', 'Kept'], '\nint after;']]);
});

test('hiding macros never moves any text', () => {
  const piece = fc.constantFrom(
    'API_X',
    '(',
    ')',
    'int',
    ' ',
    '\n',
    '*',
    'static ',
    'name',
    'LIB_NAMESPACE',
    '{',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      expect(C_SYNTAX.readable!(text).replace(/./g, '.')).toBe(text.replace(/./g, '.'));
    }),
    { seed: 1 },
  );
});
