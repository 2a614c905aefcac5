const { emit, failureOf } = require('./events.cjs');

const exit = process.exit.bind(process);

function pathOf(runnable) {
  return runnable.parent ? [...pathOf(runnable.parent), runnable.title] : [];
}

// Uses only what every mocha since 1.0 offers.
module.exports = function reporter(runner) {
  const ids = new Map();
  const report = (status) => (test, error) => {
    if (test.type === 'hook') return emit({ error: failureOf(error) });
    if (!ids.has(test)) ids.set(test, ids.size);
    const failures = status === 'failed' ? [failureOf(error)] : [];
    return emit({ id: ids.get(test), file: test.file, path: pathOf(test), status, failures });
  };
  runner.on('pass', report('passed'));
  runner.on('fail', report('failed'));
  runner.on('pending', report('skipped'));
  // A server left open by a failed test would keep the process alive.
  runner.on('end', () => exit(0));
};
