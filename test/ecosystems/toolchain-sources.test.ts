import { expect, test } from '@jest/globals';
import { languageOf } from '../../src/ecosystems/table.js';

test.each([
  ['a.js', '{ "engines": { "node": ">= 21.1" } }', '2026-03-01', 22, 26],
  ['a.js', 'v14.17.0\n{ "version": "3.0.0" }', '2026-03-01', 14, 14],
  ['a.js', '{}', '2015-03-01', undefined, 12],
  ['a.py', 'requires-python = ">=3.14"', '2026-03-01', 14, 14],
  ['a.py', "setup(\n    python_requires='>=3.6',\n)", '2021-03-01', 6, 9],
  ['a.py', '', '2012-03-01', undefined, 7],
  ['a.go', 'module a\n\ngo 1.18\n', '2023-12-01', 18, 21],
  ['a.go', 'go 1.24.2\n', '2023-12-01', 24, 24],
  ['a.go', '', '2014-03-01', undefined, 16],
  ['A.java', '<maven.compiler.release>19</maven.compiler.release>', '2023-03-01', 21, 21],
  ['A.java', '<source>1.5</source>', '2026-03-01', 8, 8],
  ['A.java', '', '2020-03-01', undefined, 11],
])('for %s, %j on %s requires %s and was made for %s', (file, text, date, required, ofItsDay) => {
  const source = languageOf(file)!.toolchain!;
  expect([source.required(text), source.ofItsDay(text, date)]).toEqual([required, ofItsDay]);
});
