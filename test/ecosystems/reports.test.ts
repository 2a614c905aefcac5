import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stepsOf } from '../../src/ecosystems/javascript/manifest/scripts.js';
import { readEvents } from '../../src/ecosystems/javascript/runners/events.js';
import { readJestReport } from '../../src/ecosystems/javascript/runners/jest-report.js';
import { namePattern } from '../../src/ecosystems/javascript/runners/runner.js';
import { readJunit } from '../../src/ecosystems/reports/junit.js';
import { readTap } from '../../src/ecosystems/reports/tap.js';

const title = fc.stringMatching(/^[a-z][a-z0-9 <>&"'é().*]{0,12}[a-z]$/);
const status = fc.constantFrom('passed', 'failed', 'skipped');
const cases = fc.array(fc.record({ title, status }), { minLength: 1, maxLength: 8 });
type Case = { title: string; status: string };

const escaped = (text: string) => text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
const XML_BODY: Record<string, string> = {
  passed: '',
  failed: '<failure message="no"/>',
  skipped: '<skipped/>',
};

const FORMATS = {
  junit: {
    read: readJunit,
    write: (all: Case[]) =>
      `<?xml version="1.0"?>\n<testsuites>\n<testsuite>\n${all.map((one) => `<testcase name="${escaped(one.title)}">${XML_BODY[one.status]}</testcase>\n`).join('')}</testsuite>\n</testsuites>\n`,
  },
  tap: {
    read: readTap,
    write: (all: Case[]) =>
      `TAP version 13\n${all.map((one, index) => `${one.status === 'failed' ? 'not ' : ''}ok ${index + 1} - ${one.title}${one.status === 'skipped' ? ' # SKIP' : ''}\n`).join('')}1..${all.length}\n`,
  },
  jest: {
    read: (text: string) => readJestReport(text.replace(/^\uFEFF/, ''), '/a.js'),
    write: (assertionResults: Case[]) =>
      JSON.stringify({ testResults: [{ name: '/a.js', assertionResults }] }, null, 1),
  },
  events: {
    read: (text: string) => readEvents(text.replace(/^\uFEFF/, ''), '/a.js'),
    write: (all: Case[]) =>
      all.map((one) => `${JSON.stringify({ path: [one.title], status: one.status })}\n`).join(''),
  },
};

describe.each(Object.entries(FORMATS))('%s reports', (_, { read, write }) => {
  const summary = (text: string) =>
    read(text).results.map(({ path, status }) => ({ title: path.at(-1), status }));

  test('give back every test, with or without a BOM and CRLF', () => {
    const property = fc.property(cases, (all) => {
      expect(summary(write(all))).toEqual(all);
      expect(summary(`\uFEFF${write(all).replaceAll('\n', '\r\n')}`)).toEqual(all);
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test('never turn a failure into a pass when cut short', () => {
    const property = fc.property(cases, fc.nat(), (all, cut) => {
      const text = write(all);
      for (const [index, result] of summary(text.slice(0, cut % text.length)).entries()) {
        if (result.status === 'passed') expect(all[index]!.status).not.toBe('failed');
      }
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test('find no test in other text', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.json()), (text) => summary(text).length === 0),
      { seed: 6, numRuns: 200 },
    );
  });
});

test('TAP subtests are named by their parents', () => {
  const tap = 'TAP version 14\n# Subtest: outer\n    not ok 1 - inner\n    1..1\nnot ok 1 - outer\n1..1\n';
  expect(readTap(tap).results).toMatchObject([{ path: ['outer', 'inner'], status: 'failed' }]);
});

test('a name filter matches its own test and no longer name', () => {
  const property = fc.property(
    fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 3 }),
    (path) => {
      const pattern = new RegExp(namePattern({ selectors: [path] })!);
      return pattern.test(path.join(' ')) && !pattern.test(`${path.join(' ')} too`);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test('package scripts are expanded through their hooks, arguments and globs, but not through a cycle', () => {
  const scripts = {
    pretest: 'run-s build:*',
    'build:a': 'echo "a && b"',
    'build:b': 'cd lib && make',
    test: 'npm run -s unit -- --bail && yarn test',
    unit: 'mocha',
  };
  expect(stepsOf(scripts, 'test').map(({ text }) => text)).toEqual([
    'echo "a && b"',
    'cd lib && make',
    'mocha --bail',
  ]);
});
