import { type Files, TestRepository } from './repository.js';

export const MANIFEST = JSON.stringify({
  name: 'sample',
  version: '1.0.0',
  scripts: { test: 'node --test' },
});

/** What `src/add.js` holds when the test passes, fails with the bug, fails differently, or cannot load. */
export const SOURCES = {
  P: 'exports.add = (a, b) => a + b;\n',
  F: 'exports.add = (a, b) => a - b;\n',
  X: "exports.add = () => { throw new RangeError('not ready'); };\n",
  U: 'exports.add = (a, b => {;\n',
};

export function nodeTest(body: string, title = 'adds') {
  return `const test = require('node:test');
const assert = require('node:assert');
const lib = require('../src/add.js');
test(${JSON.stringify(title)}, async () => {
  ${body}
});
`;
}

export const FIX: Files = {
  'src/add.js': SOURCES.P,
  'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 3), 5);'),
};

/** Builds one commit for each letter of a history such as "PUUF", oldest first, with no fix yet. */
export function unfixedHistory(states: string, repository = new TestRepository()) {
  const commits = [...states].map((state, index) =>
    repository.commit(`Change ${index}`, {
      'package.json': MANIFEST,
      'src/add.js': SOURCES[state as keyof typeof SOURCES],
      'src/other.js': `exports.revision = ${index};\n`,
    }),
  );
  return { repository, commits };
}

/** The same, followed by a fix that adds the regression test. */
export function linearHistory(states: string, repository = new TestRepository()) {
  const { commits } = unfixedHistory(states, repository);
  return { repository, commits, fix: repository.commit('Fix add', FIX) };
}
