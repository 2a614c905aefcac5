import { type FileReport, NAME_SEPARATOR } from '../../../model/test-run.js';
import { escapeRegExp, withoutColour } from '../../../model/text.js';
import { readTap } from '../../reports/tap.js';
import { type Runner, startedBy } from './runner.js';

// QUnit reports trouble with a whole file as if it were a failed test.
const FILE_TROUBLE = /^global failure$|Failed to load the test file/;

export const qunit: Runner = {
  name: 'qunit',
  package: 'qunit',
  modules: ['qunit'],
  startedAt: startedBy('qunit'),
  valueFlags: ['--require'],
  compiles: false,
  plan({ path, flags, selectors }) {
    // The filter is matched against "module: title".
    const titles = selectors?.map((selector) => escapeRegExp(selector.at(-1) ?? ''));
    const filter = titles ? ['--filter', `/: (?:${titles.join('|')})$/`] : [];
    return {
      command: { program: 'qunit', args: [...flags, '--reporter', 'tap', ...filter, path] },
      read: ([output = '']) => readQUnit(output),
    };
  },
};

function readQUnit(output: string): FileReport {
  const all = readTap(withoutColour(output)).results.map(({ path, status, failures }) => ({
    path: path.flatMap((name) => name.split(NAME_SEPARATOR)),
    status,
    failures: failures.map((failure) => {
      const thrown = /^(?:Died on test #\d+|Promise rejected during ".*"): (.*)/.exec(failure.message)?.[1];
      return thrown
        ? { ...failure, message: thrown }
        : { ...failure, isAssertion: /^actual\b/m.test(failure.message) };
    }),
  }));
  const trouble = all.filter(({ path }) => FILE_TROUBLE.test(path.join(' ')));
  const error = trouble[0]?.failures[0];
  return { results: all.filter((result) => !trouble.includes(result)), ...(error ? { error } : {}) };
}
