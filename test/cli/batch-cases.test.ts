import { expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { UsageError } from '../../src/model/errors.js';
import { parseCases } from '../../src/research/batch-cases.js';

const read = (text: string | Buffer) => parseCases(Buffer.from(text), 'cases.csv');
const TABLE = 'repo,fix,test_file,test_name\nacme/sums,abc1234,test/a.js,"café, twice"\n';

test.each<[string, string | Buffer]>([
  ['a byte order mark and CRLF', `\uFEFF${TABLE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TABLE}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TABLE, 'latin1')],
  ['semicolons', 'sep=;\nrepo;fix;test_file;test_name\nacme/sums;abc1234;test\\a.js;café, twice'],
  ['a title and empty rows', `Our "best" bugs,,,\n,,,\n${TABLE},,,\n\n`],
  [
    'typed headers',
    'Notes, Test Name, Fix, Repo, Test-File\nx, "café, twice", abc1234 , acme/sums, test/a.js',
  ],
])('reads a table with %s', (_, text) => {
  expect(read(text)).toEqual([
    { number: 1, repo: 'acme/sums', fix: 'abc1234', testFile: 'test/a.js', testName: 'café, twice' },
  ]);
});

test('an unquoted separator faults its row only', () => {
  const [bad, good] = read('repo,fix,test_name\na/b,1,one, two\na/b,2,three');
  expect(bad?.fault).toContain('more cells');
  expect(good).not.toHaveProperty('fault');
});

test.each([
  ['', /no header/],
  ['repo,fix\n', /no cases/],
  ['repo,fix,Fix\na,b,c', /two `fix` columns/],
  ['title\nrepo,fix\na,"b', /not valid CSV.*line 3/],
  ['PK\u0003\u0004\0\0', /save it as CSV/],
  [`repo,fix\n${'a,b\n'.repeat(20_001)}`, /more than 20000/],
])('refuses unusable table %#', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('any name survives any separator', () => {
  const name = fc.string({ unit: 'grapheme' }).map((text) => text.trim());
  const property = fc.property(name, fc.constantFrom(',', ';', '\t', '|'), (testName, delimiter) => {
    const text = stringify([{ repo: 'a/b', test_name: testName, fix: 'c' }], { header: true, delimiter });
    expect(read(text)).toMatchObject([{ repo: 'a/b', fix: 'c', testName }]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('any bytes give cases or a usage error', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    try {
      return read(Buffer.concat([Buffer.from('repo,fix\n'), bytes])).length > 0;
    } catch (error) {
      return error instanceof UsageError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
