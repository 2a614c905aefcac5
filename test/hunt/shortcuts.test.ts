import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { withStore } from '../../src/context/with-store.js';
import { Checkouts } from '../../src/snapshots/checkouts.js';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, MANIFEST, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

describe('commits with the same relevant files', () => {
  test('share a result, though the parent of a culprit is run as often as ever', async () => {
    const { repository } = unfixedHistory('P');
    const prose = (index: number) => repository.commit('Write', { 'docs/guide.md': `${index}` });
    const parent = [0, 1, 2].map(prose)[2];
    const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
    const later = [3, 4, 5, 6].map(prose);
    repository.commit('Fix', FIX);
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(bug)]);
    expect(findings[0]!.evidence.slice(2)).toMatchObject([
      { commit: bug, runs: 3 },
      { commit: parent, runs: 3 },
    ]);
    expect(probes.filter(({ commit }) => later.slice(0, -1).includes(commit))).toEqual([]);
    expect(probes.filter(({ commit }) => commit === bug).map(({ purpose }) => purpose)).not.toContain(
      'search',
    );
  });

  test('do not hide a culprit that only edits a document', async () => {
    const repository = new TestRepository();
    const source =
      "exports.add = (a, b) => a + b + Number(require('fs').readFileSync('docs/offset.md', 'utf8'));\n";
    repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': source, 'docs/offset.md': '0' });
    const commits = ['0.0', '1', '1.0', '1.00'].map((text) =>
      repository.commit('Write', { 'docs/offset.md': text }),
    );
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });
});

describe('a snapshot that is handed on', () => {
  const signal = new AbortController().signal;
  /** Fills one folder with `older`, lets `use` loose on it, and fills another with `newer`. */
  function handOn(
    older: Files,
    newer: Files,
    use: (root: string) => void,
    sharing: 'shared' | 'fresh' = 'shared',
  ) {
    const repository = new TestRepository();
    const [first, second] = [repository.commit('Older', older), repository.commit('Newer', newer)];
    return withStore({ repo: repository.path }, async (store, folder) => {
      const checkouts = new Checkouts(store, folder, 1000);
      const [used, root] = [temporaryFolder(), temporaryFolder()];
      await checkouts.fill(used, first, 'shared', signal);
      const { ino } = statSync(used);
      use(used);
      checkouts.release(used);
      await checkouts.fill(root, second, sharing, signal);
      const status = execFileSync('git', ['status', '--porcelain', '--ignored'], {
        cwd: root,
        encoding: 'utf8',
      });
      const read = (path: string) =>
        existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null;
      return { isReused: statSync(root).ino === ino, status, read };
    });
  }

  test('keeps nothing that the commit or its tests left', async () => {
    const older = { '.gitignore': 'out\n', same: 'one', hidden: 'one', edited: 'one', gone: 'one' };
    const { isReused, status, read } = await handOn(older, { edited: 'two', gone: null }, (root) => {
      for (const name of ['out', 'stray', 'same', 'hidden']) writeFileSync(join(root, name), 'bad');
      execFileSync('git', ['update-index', '--skip-worktree', 'hidden'], { cwd: root });
    });
    expect([isReused, status]).toEqual([true, '']);
    expect(['same', 'hidden', 'edited', 'gone', 'out', 'stray'].map(read)).toEqual([
      'one',
      'one',
      'two',
      null,
      null,
      null,
    ]);
  });

  test('follows a change of attributes', async () => {
    const { read } = await handOn({ text: 'a\n' }, { '.gitattributes': 'text eol=crlf\n' }, () => undefined);
    expect(read('text')).toBe('a\r\n');
  });

  test('is never used for a confirmation', async () => {
    expect(await handOn({ a: '1' }, { a: '2' }, () => undefined, 'fresh')).toMatchObject({ isReused: false });
  });

  test("does not give a hunt an earlier commit's build", async () => {
    const repository = new TestRepository();
    const filler = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`assets/${index}`, '']));
    repository.commit('Start', { ...filler, '.gitignore': 'out\n' });
    const commits = [...'PPFFF'].map((state, index) =>
      repository.commit('Change', {
        'package.json': MANIFEST,
        'src/add.js': `${SOURCES[state as 'P']}//${index}`,
      }),
    );
    const body = "assert.strictEqual(require('../out').add(2, 3), 5);";
    repository.commit('Fix', { ...FIX, 'test/add.test.js': nodeTest(body) });
    const config = { build: '[ -e out ] || cp src/add.js out' };
    const { findings, probes } = await huntIn(repository, { config });
    expect(findings).toMatchObject([culprit(commits[2])]);
    expect(probes.map(({ purpose }) => purpose)).not.toContain('repeat');
  });
});

describe('a test that is named', () => {
  function pythonHistory(tests: string) {
    const repository = new TestRepository();
    const commits = ['+', '-'].map((sign) =>
      repository.commit(sign, { 'sums.py': `def add(a, b):\n    return a ${sign} b\n` }),
    );
    repository.commit('Fix', {
      'sums.py': 'def add(a, b):\n    return a + b\n',
      'test_sums.py': `import unittest\nfrom sums import add\nSEEN = []\nclass SumTest(unittest.TestCase):\n${tests}`,
    });
    return { repository, commits, tests: [{ file: 'test_sums.py', name: 'SumTest.test_sum' }] };
  }

  testWith('python3')('is run without its neighbours', async () => {
    const mark = join(temporaryFolder(), 'ran');
    const { repository, commits, tests } = pythonHistory(`    def test_other(self):
        open(${JSON.stringify(mark)}, "w").close()
    def test_sum(self):
        self.assertEqual(add(2, 3), 5)\n`);
    expect(await answerIn(repository, { tests })).toMatchObject(culprit(commits[1]));
    expect(existsSync(mark)).toBe(false);
  });

  testWith('python3')('is run with them when it shows its bug only so', async () => {
    const { repository, commits, tests } = pythonHistory(`    def test_other(self):
        SEEN.append(add(2, 3))
    def test_sum(self):
        self.assertNotIn(-1, SEEN)\n`);
    expect(await answerIn(repository, { tests })).toMatchObject(culprit(commits[1]));
  });
});

describe('a module that older commits lack', () => {
  function lateModule() {
    const builds = join(temporaryFolder(), 'builds');
    const repository = new TestRepository();
    const manifest = {
      name: 'sample',
      main: 'dist/index.js',
      scripts: { test: 'node --test', build: `touch ${builds}` },
    };
    const commits = Array.from({ length: 60 }, (_, index) =>
      repository.commit(`Change ${index}`, {
        'package.json': JSON.stringify(manifest),
        'src/add.js': SOURCES.F,
        ...(index >= 41 ? { 'src/wrap.js': 'module.exports = (value) => [value];\n' } : {}),
        'src/other.js': `exports.revision = ${index};\n`,
      }),
    );
    const body = "assert.deepStrictEqual(require('../src/wrap.js')(lib.add(2, 3)), [5]);";
    repository.commit('Fix', { ...FIX, 'test/add.test.js': nodeTest(body) });
    return { repository, commits, builds };
  }

  test('is dated from the source, and no build is tried to supply it', async () => {
    const { repository, commits, builds } = lateModule();
    const { probes } = await huntIn(repository);
    const searched = probes.filter(({ purpose }) => purpose === 'search');
    const afterFirstStop = searched.slice(searched.findIndex(({ outcome }) => outcome !== 'fail') + 1);
    expect(afterFirstStop.slice(0, 2).map(({ commit }) => commit)).toEqual([commits[41], commits[40]]);
    expect(existsSync(builds)).toBe(false);
  });
});

test('with one job, the three controls at the base share a snapshot', async () => {
  const { repository, commits } = unfixedHistory('PF');
  repository.commit('Fix', FIX);
  const { probes } = await huntIn(repository, { config: { jobs: 1 } });
  const atBase = probes.filter(({ commit, purpose }) => commit === commits[1] && purpose === 'control');
  expect(atBase.map(({ stages }) => stages[0]?.stage)).toEqual(['checkout', 'run', 'run']);
});
