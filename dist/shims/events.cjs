const { appendFileSync } = require('node:fs');
const { inspect } = require('node:util');

// Read now: the tests may replace process.env or JSON.
const destination = process.env.FIRSTFAIL_EVENTS;
const { stringify } = JSON;

/** Written at once, so that it survives a test that ends the process. */
exports.emit = (event) => appendFileSync(destination, `${stringify(event)}\n`);

exports.show = (value) => inspect(value, { depth: 6, breakLength: Number.POSITIVE_INFINITY, sorted: true });

exports.failureOf = (error) => {
  if (typeof error?.message !== 'string') return { message: exports.show(error), stack: '' };
  // Some assertion libraries abbreviate the values in their message.
  const actual = error.showDiff ? `\nactual: ${exports.show(error.actual)}` : '';
  return { message: `${error.name}: ${error.message}${actual}`, stack: String(error.stack ?? '') };
};
