// tape has no name filter, and one throw ends its whole run. This adds the first and contains the second.
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { emit, failureOf, show } = require('./events.cjs');

const { Test } = createRequire(process.env.FIRSTFAIL_TEST_FILE)('tape');
const selectors = JSON.parse(readFileSync(process.env.FIRSTFAIL_SELECTORS, 'utf8'));
const paths = new WeakMap();
const running = [];
let nextId = 0;

function leadsToSelected(path) {
  return (
    selectors === null || selectors.some((selector) => path.every((name, depth) => name === selector[depth]))
  );
}

function assertionFailure(result) {
  if (result.operator === 'error' && result.actual instanceof Error) return failureOf(result.actual);
  const values =
    'actual' in result ? `\nexpected: ${show(result.expected)}\nactual: ${show(result.actual)}` : '';
  return { message: `${result.name}${values}`, stack: String(result.error?.stack ?? ''), isAssertion: true };
}

function watch(test, path) {
  const record = { id: nextId++, path, failures: [] };
  const fail = (failure) => {
    record.failures.push(failure);
    emit({ ...record, status: 'failed', failures: [failure] });
  };
  const abandon = (error) => {
    fail(failureOf(error));
    test._plan = undefined;
    if (!test.ended && !test.calledEnd) test.end();
  };
  running.push(abandon);
  test.on('test', (child) => paths.set(child, [...path, child.name]));
  test.on('result', (result) => {
    if (result.ok === false && !result.skip && !result.todo) fail(assertionFailure(result));
  });
  test.once('end', () => {
    running.splice(running.indexOf(abandon), 1);
    if (record.failures.length === 0) emit({ ...record, status: 'passed' });
  });
  return abandon;
}

const { run } = Test.prototype;
Test.prototype.run = function runSelected() {
  const path = paths.get(this) ?? [this.name];
  const body = this._cb;
  if (!body || this._skip) return run.call(this);
  if (!leadsToSelected(path)) {
    this._cb = (test) => test.end();
    return run.call(this);
  }
  const abandon = watch(this, path);
  this._cb = function containedBody(...args) {
    try {
      return body.apply(this, args);
    } catch (error) {
      return abandon(error);
    }
  };
  return run.call(this);
};

process.on('uncaughtException', (error) => {
  const abandon = running.at(-1);
  if (abandon) return abandon(error);
  emit({ error: failureOf(error), stray: { failure: failureOf(error) } });
  return process.exit(1);
});
