// vitest's JSON report leaves out the errors that fail a run without failing a test.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { emit, failureOf } = require('./events.cjs');
const { useInstalledChrome } = require('./installed-chrome.cjs');

export default class Reporter {
  onInit({ config, projects = [] }) {
    if (projects.some((project) => project.config.browser?.enabled)) useInstalledChrome(config.root);
    this.isLenient = config.dangerouslyIgnoreUnhandledErrors;
  }

  // vitest 3 calls both this and `onFinished`. Older versions have only that, and newer ones only this.
  onTestRunEnd(modules = [], errors = []) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    for (const error of errors) {
      const failure = failureOf(error);
      const isStray = /^(?:Unhandled Rejection|Uncaught Exception)$/.test(error?.type);
      if (isStray && !this.isLenient) emit({ stray: { failure, title: error.VITEST_TEST_NAME } });
      // A type checker that does not start, or rejects its settings, finds no fault in any test. Nor does a worker.
      if (
        modules.length === 0 ||
        error?.type === 'Typecheck Error' ||
        /tsconfig[\w.]*\.json/.test(error?.stacks?.[0]?.file)
      )
        emit({ error: failure });
    }
  }

  onFinished(files, errors) {
    this.onTestRunEnd(files, errors);
  }
}
