const { emit, failureOf } = require('./events.cjs');

// Node only mentions an error that comes after its test has ended, and leaves that test passed.
const LATE_ERROR =
  /^(?:Error|Warning): (?:Test "(.*?)"|.*?) .*?asynchronous activity after .*?created the error "(.*)" (?:and|which) /s;

module.exports = async function* reporter(events) {
  // Whether an ancestor is a suite is only told when it ends, so results wait for their top-level test.
  const open = [];
  let waiting = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') open.splice(data.nesting, open.length, { name: data.name, isSuite: false });
    const [, title, message] = (type === 'test:diagnostic' && LATE_ERROR.exec(data.message)) || [];
    if (message !== undefined) emit({ stray: { title, failure: { message, stack: '' } } });
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const chain = open.slice(0, data.nesting + 1);
    const { error, type: kind } = data.details ?? {};
    const failed = type === 'test:fail' && error?.failureType !== 'subtestsFailed';
    const failures = failed ? [failureOf(error?.cause instanceof Object ? error.cause : error)] : [];
    if (kind === 'suite') {
      chain[data.nesting].isSuite = true;
      if (failed) emit({ error: failures[0] });
    } else {
      const notRun =
        data.skip || data.todo || (failed && error?.failureType === 'cancelledByParent' && data.nesting > 0);
      waiting.push({ chain, status: notRun ? 'skipped' : failed ? 'failed' : 'passed', failures });
    }
    if (data.nesting > 0) continue;
    for (const { chain: ancestry, ...result } of waiting) {
      const names = (parts) => parts.map(({ name }) => name);
      emit({ ...result, path: names(ancestry), selector: names(ancestry.filter(({ isSuite }) => !isSuite)) });
    }
    waiting = [];
  }
  yield '';
};
