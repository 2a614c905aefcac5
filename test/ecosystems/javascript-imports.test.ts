import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { importsOf } from '../../src/ecosystems/javascript/imports/imports.js';

// Each loads the module NAME.
const LOADING = [
  "import 'NAME';",
  "import {\n  a as NAME,\n} from\n  'NAME';",
  'export * from "NAME";',
  "import NAME = require('NAME');",
  "const NAME = require(\n  'NAME',\n);",
  "const NAME = require(('NAME'));",
  "function NAME() {\n  return import(/* lazy\n  */ 'NAME');\n}",
  "const NAME = import( // lazy\n  'NAME');",
  "jest.requireActual<typeof NAME>(\n  'NAME'\n);",
];
const OTHER = [
  "// import 'NAME';",
  "import type { NAME } from 'NAME';",
  "const NAME = `\nimport 'NAME';\n`;",
  "const NAME = path.resolve('NAME');",
  'class NAME {\n  size = 1;\n}',
];

test('imports are found wherever they stand, and nothing that only looks like one', () => {
  const statements = fc.array(fc.constantFrom(...LOADING, ...OTHER), { maxLength: 6 });
  fc.assert(
    fc.property(statements, fc.constantFrom('\n', '\r\n'), (chosen, newline) => {
      const text = chosen
        .map((statement, index) => `${statement.replaceAll('NAME', `m${index}`)}\n`)
        .join('');
      const loaded = chosen.flatMap((statement, index) => (LOADING.includes(statement) ? [`m${index}`] : []));
      expect(importsOf('a.ts', text.replaceAll('\n', newline))).toEqual(loaded);
    }),
    { seed: 1, numRuns: 300 },
  );
});
