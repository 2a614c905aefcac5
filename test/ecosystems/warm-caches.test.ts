import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { writeFiles } from '../../src/snapshots/files.js';
import { Slots } from '../../src/snapshots/slots.js';
import { culprit, huntIn } from '../support/answers.js';
import { testWith } from '../support/needs.js';
import { BAD, GOOD, pythonTest, unittestFile } from '../support/python.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

/** Puts one snapshot after another in a slot, and gives what `look` saw in each. */
function inTurn<Seen>(snapshots: { files: Files; isFresh?: boolean }[], look: (root: string) => Seen) {
  const [slots, parent] = [new Slots(), temporaryFolder()];
  return snapshots.map(({ files, isFresh = false }) => {
    const slot = slots.take(parent, { timedFiles: /\.py$/, folderName: 'cache' });
    writeFiles(slot.home, { other: '', ...files } as Record<string, string | null>);
    slot.warmUp(slot.home, isFresh);
    const seen = look(slot.home);
    slot.keepFrom(slot.home);
    rmSync(slot.home, { recursive: true });
    slot.free();
    return seen;
  });
}

const secondOf = (root: string) =>
  Math.floor((statSync(join(root, 'a.py'), { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000);

test('a file keeps its time only while its text stays, and otherwise gets a later second', () => {
  const snapshot = fc.record({ text: fc.constantFrom('one', 'two', null), isFresh: fc.boolean() });
  const holds = fc.property(fc.array(snapshot, { minLength: 2, maxLength: 8 }), (all) => {
    const seconds = inTurn(
      all.map(({ text, isFresh }) => ({ files: { 'a.py': text, 'b.py': '' }, isFresh })),
      secondOf,
    );
    for (const [index, { text, isFresh }] of all.entries()) {
      if (text === null || index === 0) continue;
      if (!isFresh && text === all[index - 1]!.text) expect(seconds[index]).toBe(seconds[index - 1]);
      else expect(seconds[index]).toBeGreaterThan(Math.max(...seconds.slice(0, index)));
    }
  });
  fc.assert(holds, { seed: 14, numRuns: 60 });
});

test('a file that a build rewrote counts as changed in the next snapshot', () => {
  const files = { 'a.py': 'one' };
  const [first, second] = inTurn([{ files }, { files }], (root) => {
    const before = secondOf(root);
    writeFiles(root, { 'a.py': 'generated' });
    return before;
  });
  expect(second).toBeGreaterThan(first!);
});

test('a cache folder comes back, but never makes a package that the commit lacks', () => {
  const files = { 'lib/a.py': '' };
  const seen = inTurn([{ files }, { files: { 'b.py': '' } }, { files }], (root) => {
    const found = [existsSync(join(root, 'lib')), existsSync(join(root, 'lib/cache/a'))];
    if (found[0]) writeFiles(root, { 'lib/cache/a': '' });
    return found;
  });
  expect(seen).toEqual([
    [true, false],
    [false, false],
    [true, true],
  ]);
});

/** The two texts have one size, and the bug comes and goes, so a stale build would give a wrong outcome. */
async function expectEachCommitToRunAsItIs(
  start: Files,
  path: string,
  texts: [string, string],
  tests: Files,
) {
  const repository = new TestRepository();
  const states = [0, 1, 0, 1];
  const commits = states.map((state) => repository.commit('Change', { ...start, [path]: texts[state]! }));
  repository.commit('Fix', { [path]: texts[0], ...tests });
  const { findings, probes } = await huntIn(repository, { config: { exhaustive: true } });
  expect(findings).toMatchObject([culprit(commits[3])]);
  const outcomesAt = (commit: string) =>
    probes
      .filter((probe) => probe.commit === commit && probe.purpose !== 'patch')
      .map(({ outcome }) => outcome);
  expect(commits.map((commit) => [...new Set(outcomesAt(commit))])).toEqual(
    states.map((state) => [state ? 'fail' : 'pass']),
  );
}

pythonTest("Python's bytecode of one commit never runs for another", () =>
  expectEachCommitToRunAsItIs({}, 'calc.py', [GOOD, BAD], {
    'test_calc.py': unittestFile('from calc import add', 'self.assertEqual(add(2, 3), 5)'),
  }),
);

testWith('cargo')(
  'Cargo rebuilds a crate of the workspace when only a file that it includes has changed',
  () => {
    const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
    const start = {
      'Cargo.toml': `${manifest('calc')}[workspace]\n[dependencies]\noffset = { path = "offset" }\n`,
      'src/lib.rs': 'pub fn add(a: i32, b: i32) -> i32 { a + b + offset::get() }\n',
      'offset/Cargo.toml': manifest('offset'),
      'offset/src/lib.rs': 'pub fn get() -> i32 { include!("value.in") }\n',
    };
    return expectEachCommitToRunAsItIs(start, 'offset/src/value.in', ['0', '1'], {
      'tests/add.rs': '#[test]\nfn adds() { assert_eq!(calc::add(2, 3), 5); }\n',
    });
  },
);
