const { emit } = require('./events.cjs');

function failuresIn({ failedExpectations = [] }) {
  return failedExpectations.map(({ message, stack, matcherName }) => ({
    message: String(message),
    stack: String(stack ?? ''),
    isAssertion: Boolean(matcherName),
  }));
}

module.exports = class Reporter {
  suites = [];

  suiteStarted({ description }) {
    this.suites.push(description);
  }

  specDone(result) {
    const status = result.status === 'passed' || result.status === 'failed' ? result.status : 'skipped';
    emit({ path: [...this.suites, result.description], status, failures: failuresIn(result) });
  }

  suiteDone(result) {
    this.suites.pop();
    for (const error of failuresIn(result)) emit({ error });
  }

  jasmineDone(result) {
    for (const failure of failuresIn(result)) emit({ stray: { failure } });
  }
};
