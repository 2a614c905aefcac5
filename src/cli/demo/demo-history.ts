/** One commit of the demo project. It goes on `branch`, and merges `merge` into it. */
export interface DemoStep {
  message: string;
  branch?: string;
  merge?: string;
  files?: Record<string, string>;
}

const manifest = (version: string): string =>
  `${JSON.stringify(
    {
      name: 'shopping-cart',
      version,
      private: true,
      scripts: { build: 'node build.js', test: 'node --test' },
    },
    null,
    2,
  )}\n`;

const BUILD = `const fs = require('node:fs');
const { Script } = require('node:vm');

// Checks the syntax of every file before it publishes any.
for (const filename of fs.readdirSync('src')) {
  new Script(fs.readFileSync('src/' + filename, 'utf8'), { filename });
}
fs.cpSync('src', 'dist', { recursive: true });
`;

const money = (toCents: string, format = "'$' + (cents / 100).toFixed(2)"): string =>
  `exports.toCents = ${toCents};

// For display.
exports.format = (cents) => ${format};
`;

const cart = (lineTotal: string): string => `const { toCents } = require('./money.js');

exports.total = (items) => items.reduce((sum, item) => sum + ${lineTotal}, 0);
`;

const tests = (more = ''): string => `const assert = require('node:assert');
const test = require('node:test');
const { total } = require('../dist/cart.js');

test('adds up prices', () => {
  assert.strictEqual(total([{ price: 2 }, { price: 3.5 }]), 550);
});
${more}`;

const ROUNDING = '(price) => Math.round(price * 100)';
// 19.99 * 100 is 1998.9999999999998, so cutting off the fraction loses a cent.
const TRUNCATING = '(price) => (price * 100) | 0';
const RENAMED = '(amount) => (amount * 100) | 0';
const HALF_WRITTEN =
  "new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' .format(cents / 100)";
const FINISHED = "new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format(cents / 100)";

export const DEMO_STEPS: readonly DemoStep[] = [
  {
    message: 'Add up a shopping cart',
    files: {
      'package.json': manifest('1.0.0'),
      '.gitignore': 'dist\n',
      'build.js': BUILD,
      'src/money.js': money(ROUNDING),
      'src/cart.js': cart('toCents(item.price)'),
      'test/cart.test.js': tests(),
    },
  },
  { message: 'Add a README', files: { 'README.md': '# Shopping cart\n' } },
  {
    message: 'Support quantities',
    files: { 'src/cart.js': cart('toCents(item.price) * (item.count ?? 1)') },
  },
  {
    message: 'Add a benchmark',
    branch: 'speed',
    files: { 'bench.js': "require('./dist/cart.js').total(Array(1e6).fill({ price: 1 }));\n" },
  },
  {
    message: 'Convert prices with integer arithmetic',
    branch: 'speed',
    files: { 'src/money.js': money(TRUNCATING) },
  },
  { message: 'Describe the benchmark', branch: 'speed', files: { 'BENCHMARK.md': 'Run `node bench.js`.\n' } },
  {
    message: 'Add sales tax',
    files: { 'src/tax.js': 'exports.tax = (cents) => Math.round(cents * 0.08);\n' },
  },
  { message: 'Release 1.1.0', files: { 'package.json': manifest('1.1.0') } },
  { message: "Merge branch 'speed'", merge: 'speed' },
  { message: 'Start formatting with Intl', files: { 'src/money.js': money(TRUNCATING, HALF_WRITTEN) } },
  { message: 'Rename price to amount', files: { 'src/money.js': money(RENAMED, HALF_WRITTEN) } },
  {
    message: 'Say that totals are in cents',
    files: { 'README.md': '# Shopping cart\n\nTotals are in cents.\n' },
  },
  { message: 'Repair the build', files: { 'src/money.js': money(RENAMED, FINISHED) } },
  { message: 'Release 1.2.0', files: { 'package.json': manifest('1.2.0') } },
  {
    message: 'Fix totals that are one cent short',
    files: {
      'src/money.js': money('(amount) => Math.round(amount * 100)', FINISHED),
      'test/cart.test.js': tests(`
test('charges every cent of 19.99', () => {
  assert.strictEqual(total([{ price: 19.99 }]), 1999);
});
`),
    },
  },
];
