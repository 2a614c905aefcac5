import { execFileSync } from 'node:child_process';
import { git } from './processes.mjs';

const MODULES = 200;
const SOURCE_LINES = 400;
const TEST = `const test = require('node:test');
const assert = require('node:assert');
test('adds', () => assert.strictEqual(require('../src/add.js').add(2, 3), 5));
`;

/**
 * Writes `size` commits and then a fix. Of each ten, three are on a branch and one merges it. One in fifty
 * edits the fixed file, and every thousandth is tagged. The culprit lies on a branch a third of the way in,
 * and the fix only adds a line far from it, so blame is no help. Returns the culprit's id.
 */
export function generateHistory(folder, size) {
  git('.', 'init', '--quiet', '--initial-branch=main', folder);
  const culprit = Math.floor(size / 30) * 10 + 2;
  const lines = Array.from({ length: SOURCE_LINES }, (_, line) => `const unused${line} = 0;`);
  const source = (operator) => `exports.add = (a, b) => a ${operator} b;\n${lines.join('\n')}\n`;
  const stream = [];
  const commit = (number, parents, files) => {
    const time = 1_500_000_000 + number * 600;
    stream.push(
      `commit refs/heads/main\nmark :${number}\ncommitter Benchmark <benchmark@example.invalid> ${time} +0000\n`,
      data(`Change ${number}`),
      ...parents.map((parent, index) => `${index === 0 ? 'from' : 'merge'} :${parent}\n`),
      ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
    );
    if (number % 1000 === 0) stream.push(`reset refs/tags/v${number / 1000}.0.0\nfrom :${number}\n`);
  };

  commit(1, [], { 'package.json': '{"scripts":{"test":"node --test"}}', 'src/add.js': source('+') });
  let onBranch = {};
  for (let number = 2; number <= size; number++) {
    const place = number % 10;
    const module = (number * 7) % MODULES;
    let files = { [`src/part${module % 10}/module${module}.js`]: `exports.revision = ${number};\n` };
    if (number % 50 === 8) lines[(number / 2) % SOURCE_LINES] = `// Revision ${number}.`;
    if (number % 50 === 8 || number === culprit)
      files = { 'src/add.js': source(number >= culprit ? '-' : '+') };
    if (place >= 2 && place <= 4) onBranch = { ...onBranch, ...files };
    if (place === 6) [files, onBranch] = [onBranch, {}];
    commit(number, { 5: [number - 4], 6: [number - 1, number - 2] }[place] ?? [number - 1], files);
  }
  commit(size + 1, [size], {
    'src/add.js': `${source('-')}exports.add = (a, b) => a + b;\n`,
    'test/add.test.js': TEST,
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, input: stream.join('') });
  return git(folder, 'log', '--format=%H', `--grep=^Change ${culprit}$`);
}

function data(text) {
  return `data ${Buffer.byteLength(text)}\n${text}\n`;
}
