// uvu has no name filter, does not name the tests that pass, and stops at the first suite that fails.
const { readFileSync } = require('node:fs');
const { createRequire, register } = require('node:module');
const { pathToFileURL } = require('node:url');
const { isMainThread } = require('node:worker_threads');
const { emit, failureOf, show } = require('./events.cjs');

const selectors = JSON.parse(readFileSync(process.env.FIRSTFAIL_SELECTORS, 'utf8'));
const isSelected = (path) =>
  selectors === null || selectors.some((one) => one.join('\n') === path.join('\n'));

function failureFrom(error) {
  if (error?.name !== 'Assertion') return failureOf(error);
  const message = `${error.message}\nexpected: ${show(error.expects)}\nactual: ${show(error.actual)}`;
  return { message, stack: String(error.stack), isAssertion: true };
}

function watched(declare, suites) {
  const declareWatched = (add) => (title, body) => {
    const path = [...suites, title];
    if (!isSelected(path)) return;
    add(title, async (context) => {
      try {
        await body(context);
        emit({ path, status: 'passed' });
      } catch (error) {
        emit({ path, status: 'failed', failures: [failureFrom(error)] });
      }
    });
  };
  return Object.assign(declareWatched(declare), declare, { only: declareWatched(declare.only) });
}

// Node runs preloaded scripts on the thread of its module hooks too.
if (isMainThread) {
  const load = createRequire(process.env.FIRSTFAIL_TEST_FILE);
  const uvu = load('uvu');
  const { suite } = uvu;
  uvu.suite = (name = '', context = undefined) => watched(suite(name, context), name ? [name] : []);
  uvu.test = watched(uvu.test, []);

  // The exports of uvu's ES module cannot be replaced, so `import` is given the CommonJS build too.
  const target = JSON.stringify({ url: pathToFileURL(load.resolve('uvu')).href, shortCircuit: true });
  const hook = `export const resolve = (name, context, next) => name === 'uvu' ? ${target} : next(name, context);`;
  register?.(`data:text/javascript,${encodeURIComponent(hook)}`);

  process.on('uncaughtExceptionMonitor', (error) => emit({ stray: { failure: failureFrom(error) } }));
}
