import type { Includes } from './includes.js';

/** A test that a macro declares. The offsets are in the file's text, from the macro to the end of the body. */
export interface MacroTest {
  path: string[];
  start: number;
  body: number;
  end: number;
}

/** A framework whose tests register themselves, and are chosen by the program's arguments. */
export interface Framework {
  name: string;
  header: RegExp;
  /** Matches the start of a test's declaration. */
  macro: RegExp;
  pathOf(match: RegExpMatchArray): string[];
  argumentsFor(path: readonly string[]): string[];
  /** Whether the output shows that a test ran. A filter that matches nothing is no error. */
  hasRun(output: string): boolean;
  /** What links a lone test file that has no `main` with an installed copy. */
  linkFlags(named: readonly string[]): string[];
}

const TITLED = /^[ \t]*(\w*(?:TEST_CASE|SCENARIO)\w*)\s*\((?:[^"(){};]*,)?\s*"((?:\\.|[^"\\\n])*)"/gm;
const COMMENT_OR_STRING =
  /R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<![\da-f])'(?:\\.[^']*|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?\*\//g;

/** A template's tests get their type after the title, so a wildcard stands for it. */
function titleOf(prefix: string, suffix: string): Framework['pathOf'] {
  return ([, macro = '', title = '']) => [
    (macro.includes('SCENARIO') ? prefix : '') +
      title.replace(/\\(.)/g, '$1') +
      (macro.includes('TEMPLATE') ? suffix : ''),
  ];
}

export const FRAMEWORKS: readonly Framework[] = [
  {
    name: 'googletest',
    header: /\bg(?:test|mock)\.h$/,
    macro: /^[ \t]*(?:TYPED_TEST|TEST(?:_[FP])?)\s*\(\s*(\w+)\s*,\s*(\w+)/gm,
    pathOf: ([, suite = '', name = '']) => [suite, name],
    argumentsFor: ([suite, name]) => [
      `--gtest_filter=${suite}.${name}:*/${suite}.${name}/*:${suite}/*.${name}`,
      '--gtest_color=no',
    ],
    hasRun: (output) => /^\[ +OK \]/m.test(output),
    linkFlags: (named) => [
      ...(named.some((name) => name.includes('gmock')) ? ['-lgmock'] : []),
      '-lgtest_main',
      '-lgtest',
    ],
  },
  {
    name: 'doctest',
    header: /\bdoctest\w*\.h$/,
    macro: TITLED,
    pathOf: titleOf('*Scenario: ', '<*'),
    argumentsFor: ([title = '']) => [
      `--test-case=${title.replace(/[\\,]/g, '\\$&')}`,
      '--no-colors',
      '--no-intro',
    ],
    hasRun: (output) => /test cases:\s+[1-9]/.test(output),
    linkFlags: () => ['-DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN'],
  },
  {
    name: 'catch2',
    header: /\bcatch2\/|\bcatch\w*\.hpp$/,
    macro: TITLED,
    pathOf: titleOf('Scenario: ', ' - *'),
    argumentsFor: ([title = '']) => [title.replace(/[\\,[\]"]|^[~-]/g, '\\$&')],
    hasRun: (output) => /All tests passed|test cases:.*\b[1-9]\d* passed/.test(output),
    linkFlags: (named) =>
      named.some((name) => name.endsWith('catch.hpp'))
        ? ['-DCATCH_CONFIG_MAIN']
        : ['-lCatch2Main', '-lCatch2'],
  },
];

export function frameworkOf(text: string, { named }: Includes): Framework | undefined {
  return FRAMEWORKS.find((one) => named.some((name) => one.header.test(name)) && declaresTests(text, one));
}

export function declaresTests(text: string, { macro }: Framework): boolean {
  return text.search(macro) >= 0;
}

export function hasMain(text: string): boolean {
  return /\bmain\s*\([^;{]*\)\s*(?:try\s*)?\{|^#\s*define\s+(?:CATCH_CONFIG_(?:MAIN|RUNNER)|DOCTEST_CONFIG_IMPLEMENT)/m.test(
    codeOf(text),
  );
}

/** Goes by brackets, because a grammar reads each of these macros as something else. */
export function macroTestsIn(text: string, framework: Framework): MacroTest[] {
  const code = codeOf(text);
  return [...text.matchAll(framework.macro)].flatMap((match) => {
    const start = match.index + match[0].search(/\S/);
    const afterArguments = closerOf(code, code.indexOf('(', start), '()');
    const gap = /^\s*\{/.exec(code.slice(afterArguments, afterArguments + 200))?.[0];
    if (code[start] === ' ' || gap === undefined) return [];
    const body = afterArguments + gap.length - 1;
    return [{ path: framework.pathOf(match), start, body, end: closerOf(code, body, '{}') }];
  });
}

/** The text with spaces for its comments and literals. */
function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (literal) => literal.replace(/[^\n]/g, ' '));
}

/** The offset after the bracket that closes the one at `start`. */
function closerOf(code: string, start: number, [open, close]: string): number {
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    depth += Number(code[at] === open) - Number(code[at] === close);
    if (depth === 0) return at + 1;
  }
  return code.length;
}
