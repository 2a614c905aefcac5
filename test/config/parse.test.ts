import { expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/parse.js';

const CLEAN = 'test: make check\nreport: tap\njobs: 2\nexhaustive: true\ntime-limit: 5m\n';

test.each([
  ['clean', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
  ['with quoted values', CLEAN.replace(/: (.*)/g, ': "$1"')],
  ['in other spellings', 'Test: make check\nreport: TAP\njobs: 2\nexhaustive: yes\ntime_limit: 5m\n'],
])('a file saved %s gives the same settings', (_, text) => {
  expect(parseConfig(text)).toEqual({
    test: 'make check',
    report: 'tap',
    jobs: 2,
    exhaustive: true,
    'time-limit': '5m',
  });
});
