import { expect, test } from '@jest/globals';
import { defuse } from '../../src/action/log.js';

test.each([
  '::set-output name=a::b',
  'subject\n \t::add-mask::a',
  'subject\r::error::a',
  'subject\n\u001b[0m:::stop-commands::a',
  'subject\n\u0085::error::a',
  'subject ##[error]a ###[group]b #\u0000#[debug]c',
])('%j cannot act as a workflow command', (text) => {
  const lines = defuse(text).split(/\r|\n/);
  expect(lines.filter((line) => /^[\s\u0085]*::|##\[/.test(line))).toEqual([]);
});

test('a test id is printed as it is', () => {
  expect(defuse('Running test/a.js::adds')).toBe('Running test/a.js::adds');
});
