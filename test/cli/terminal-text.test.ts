import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { plainLine, plainText, printableJson } from '../../src/report/terminal-text.js';

const PIECES = [
  ':',
  '#',
  '[',
  'vso',
  ' ',
  '\u00a0',
  '\n',
  '\r',
  '\\',
  '\u001b',
  '\u001b[31m',
  '\u009b',
  '\u202e',
  'a',
];
const awkward = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
const UNSAFE = /[^\P{Cc}\n\t]|\p{Bidi_Control}|^\s*::|##\w*\[/mu;

test('printed text holds no control sequence and no workflow command', () => {
  const property = fc.property(awkward, (text) => {
    for (const printed of [plainText(text), plainLine(text), printableJson({ [text]: text })]) {
      expect(printed).not.toMatch(UNSAFE);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('printable JSON parses to the same value', () => {
  const property = fc.property(awkward, (text) => JSON.parse(printableJson(text)) === text);
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('ordinary text is left alone', () => {
  const text = 'tests/a.py::Sums::test_é\n\t## Heading 日本語';
  expect(plainText(text)).toBe(text);
});
