import { describe, expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, linearHistory, MANIFEST, SOURCES, unfixedHistory } from '../support/history.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

const add = (state: keyof typeof SOURCES) => ({ 'src/add.js': SOURCES[state] });

describe('every position of the bug', () => {
  // A shell test and no building ahead keep these 17 hunts quick; the other tests here use a real runner.
  const config = { test: 'sh "$FIRSTFAIL_TEST_FILE"', jobs: 1 };
  test.each([1, 2, 3, 4, 7])('in a history of %i commits', async (length) => {
    for (let position = 0; position < length; position++) {
      const repository = new TestRepository();
      const commits = Array.from({ length }, (_, index) =>
        repository.commit(`Change ${index}`, { state: index < position ? 'good\n' : 'bad\n' }),
      );
      repository.commit('Fix', { state: 'good\n', 'test/state.sh': 'grep -q good state\n' });
      expect(await answerIn(repository, { config })).toMatchObject({
        verdict: position === 0 ? 'since-first-commit' : 'culprit',
        commits: [commits[position]],
      });
    }
  });
});

describe('linear histories', () => {
  test.each([
    ['PFUUF', 1],
    ['PFFFPPFF', 6],
    ['FFFPPFFFF', 5],
    ['XXPFF', 3],
    ['PUUUPFUUUF', 5],
  ])('%s has its culprit at %i', async (states, position) => {
    const { repository, commits } = linearHistory(states);
    expect(await answerIn(repository, { config: { jobs: 1 } })).toMatchObject(culprit(commits[position]));
  });

  test('a culprit is confirmed, with its parent, before it is named', async () => {
    const { repository, commits, fix } = linearHistory('PPFF');
    const { findings, probes, base } = await huntIn(repository);
    expect(base).toBe(commits[3]);
    expect(
      findings[0]!.evidence.map(({ role, commit, outcome, runs }) => [role, commit, outcome, runs]),
    ).toEqual([
      ['fix', fix, 'pass', 3],
      ['base', commits[3], 'fail', 3],
      ['culprit', commits[2], 'fail', 3],
      ['parent', commits[1], 'pass', 3],
    ]);
    const confirmed = probes.filter(({ purpose }) => purpose === 'confirm').map(({ commit }) => commit);
    expect(new Set(confirmed)).toEqual(new Set([commits[1], commits[2]]));
  });

  test('PUUF gives three candidates and says what stopped the test', async () => {
    const { repository, commits } = linearHistory('PUUF');
    const finding = await answerIn(repository);
    expect(finding.verdict).toBe('candidates');
    expect(finding.commits.toSorted()).toEqual(commits.slice(1).sort());
    expect(finding.reason).toMatch(/source-build stage: SyntaxError/);
  });

  test('a stretch of 40 untestable commits is not visited', async () => {
    const { repository, commits } = linearHistory(`P${'U'.repeat(40)}PF`);
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(commits[42])]);
    expect(new Set(probes.map(({ commit }) => commit)).size).toBeLessThan(12);
  });

  test('UUFF stops where the evidence does', async () => {
    const { repository, commits } = linearHistory('UUFF');
    expect(await answerIn(repository)).toMatchObject({
      verdict: 'at-least-since',
      commits: [commits[2]],
      suspects: [commits[2]],
    });
  });
});

describe('merges', () => {
  test('a bug two merges deep is the inner commit, with the merge that brought it in', async () => {
    const { repository } = unfixedHistory('PP');
    repository.git('switch', '-qc', 'outer');
    repository.commit('Outer work', { 'outer.txt': '1' });
    repository.git('switch', '-qc', 'inner');
    const bug = repository.commit('Inner bug', add('F'));
    repository.commit('Inner work', { 'inner.txt': '1' });
    repository.git('switch', '-q', 'outer');
    repository.commit('More outer work', { 'outer.txt': '2' });
    repository.merge('inner');
    repository.git('switch', '-q', 'main');
    repository.commit('Main work', { 'main.txt': '1' });
    const merge = repository.merge('outer');
    repository.commit('Later', { 'main.txt': '2' });
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject({ ...culprit(bug), mergedBy: merge });
  });

  test('a bug in the third arm of an octopus merge', async () => {
    const { repository } = unfixedHistory('P');
    const tips = ['a', 'b', 'c'].map((name) => {
      repository.git('switch', '-qc', name, 'main');
      return repository.commit(name, name === 'c' ? add('F') : { [name]: name });
    });
    repository.git('switch', '-q', 'main');
    const merge = repository.merge(['a', 'b', 'c']);
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject({ ...culprit(tips[2]), mergedBy: merge });
  });

  function failingMerge(side: 'P' | 'U') {
    const { repository } = unfixedHistory('P');
    repository.git('switch', '-qc', 'side');
    const sideCommit = repository.commit('Side', { ...add(side), 'side.txt': '1' });
    repository.git('switch', '-q', 'main');
    repository.commit('Main', { 'main.txt': '1' });
    const merge = repository.merge('side', add('F'));
    repository.commit('Fix', FIX);
    return { repository, sideCommit, merge };
  }

  test('a failing merge of two passing parents is the culprit', async () => {
    const { repository, merge } = failingMerge('P');
    expect(await answerIn(repository)).toMatchObject(culprit(merge));
  });

  test('with an untestable side, the merge and that side are candidates', async () => {
    const { repository, merge, sideCommit } = failingMerge('U');
    const { verdict, commits } = await answerIn(repository);
    expect([verdict, commits.toSorted()]).toEqual(['candidates', [merge, sideCommit].sort()]);
  });

  test('two branches that each introduce it are both named', async () => {
    const { repository } = unfixedHistory('PP');
    repository.git('switch', '-qc', 'side');
    const onSide = repository.commit('Side bug', add('F'));
    repository.commit('Side work', { 'side.txt': '1' });
    repository.git('switch', '-q', 'main');
    const onMain = repository.commit('Main bug', add('F'));
    repository.merge('side');
    repository.commit('Fix', FIX);
    const { verdict, commits } = await answerIn(repository);
    expect([verdict, commits.toSorted()]).toEqual(['culprit', [onMain, onSide].sort()]);
  });

  test('a backport that copied the bug is not a second culprit', async () => {
    const { repository } = unfixedHistory('P');
    repository.git('switch', '-qc', 'release');
    repository.commit('Release', { 'release.txt': '1' });
    repository.git('switch', '-qc', 'topic', 'main');
    const bug = repository.commit('Bug', add('F'));
    repository.git('switch', '-q', 'main');
    repository.merge('topic');
    repository.git('switch', '-q', 'release');
    repository.git('cherry-pick', bug);
    repository.git('switch', '-q', 'main');
    repository.merge('release');
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });

  test('nor is a commit that copied a whole branch with the bug', async () => {
    const { repository } = unfixedHistory('P');
    repository.git('branch', 'stale');
    const bug = repository.commit('Bug', add('F'));
    repository.commit('Work', Object.fromEntries([...'abcde'].map((name) => [`${name}.txt`, name])));
    repository.git('switch', '-q', 'stale');
    repository.git('merge', '--squash', 'main');
    repository.commit('Catch up', { 'own.txt': '' });
    repository.git('switch', '-q', 'main');
    repository.merge('stale');
    repository.commit('Fix', FIX);
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });

  test('a large file that the clone lacks is noted, and stops nothing', async () => {
    const repository = new TestRepository();
    repository.write({ 'test/large.bin': 'large' });
    const { commits } = linearHistory('PF', repository);
    const blob = repository.git('rev-parse', 'HEAD:test/large.bin');
    repository.write({ [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
    expect(await huntIn(repository, { fix: 'HEAD' })).toMatchObject({
      findings: [culprit(commits[1])],
      notes: ['The clone does not hold the contents of test/large.bin.'],
    });
  });

  test.each([
    ['a runner', {}],
    ['an exit code', { test: 'node "$FIRSTFAIL_TEST_FILE"' }],
  ])('an imported root is not blamed for lacking the project, under %s', async (_, config) => {
    const { repository, commits } = unfixedHistory('PF');
    repository.git('switch', '-q', '--orphan', 'imported');
    repository.commit('Imported root', { 'vendor/a.txt': '1' });
    repository.commit('Imported work', { 'vendor/a.txt': '2' });
    repository.git('switch', '-q', 'main');
    repository.merge('imported');
    repository.commit('Fix', FIX);
    const { findings, probes } = await huntIn(repository, { config: { ...config, exhaustive: true } });
    expect(findings).toMatchObject([culprit(commits[1])]);
    expect(probes.filter(({ purpose }) => purpose === 'replay')).toHaveLength(5);
  });
});

describe('pull requests and shallow clones', () => {
  function shallowCloneOfMergeRef() {
    const { repository: origin, commits } = unfixedHistory('PPFFF');
    origin.git('switch', '-qc', 'pr');
    const fix = origin.commit('Fix', FIX);
    origin.git('switch', '-q', '--detach', 'main');
    origin.git('update-ref', 'refs/pull/1/merge', origin.merge('pr'));
    const clone = new TestRepository();
    clone.git('remote', 'add', 'origin', `file://${origin.path}`);
    clone.git('fetch', '-q', '--depth=1', 'origin', 'refs/pull/1/merge');
    clone.git('switch', '-q', '--detach', 'FETCH_HEAD');
    return { origin, clone, commits, fix };
  }

  test('a shallow merge ref is deepened outside the clone', async () => {
    const { clone, commits, fix } = shallowCloneOfMergeRef();
    expect(await answerIn(clone, { fix, target: commits[4] })).toMatchObject(culprit(commits[2]));
    expect(await answerIn(clone)).toMatchObject(culprit(commits[2]));
    expect(clone.git('rev-list', '--count', '--all')).toBe('1');
  });

  test('the merge commit may have left the server', async () => {
    const { origin, clone, commits, fix } = shallowCloneOfMergeRef();
    origin.git('switch', '-q', 'main');
    origin.git('update-ref', '-d', 'refs/pull/1/merge');
    origin.git('reflog', 'expire', '--expire=now', '--all');
    origin.git('gc', '-q', '--prune=now');
    expect(await huntIn(clone, { fix, target: commits[4] })).toMatchObject({
      findings: [culprit(commits[2])],
      notes: [],
    });
  });

  test('the edge of a clone that cannot be deepened is never the root', async () => {
    const { repository: origin, commits } = linearHistory('PFFF');
    const path = temporaryFolder();
    origin.git('clone', '-q', '--depth=3', `file://${origin.path}`, path);
    const clone = new TestRepository(path);
    clone.git('remote', 'remove', 'origin');
    const finding = await answerIn(clone);
    expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [commits[2]] });
    expect(finding.reason).toContain('fetch-depth: 0');
  });

  test('a bug made and fixed inside the pull request is said to be so', async () => {
    const { repository } = unfixedHistory('PP');
    repository.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    const made = repository.commit('Break', add('F'));
    repository.commit('Fix', FIX);
    const finding = await answerIn(repository);
    expect(finding).toMatchObject({ verdict: 'not-reproduced', commits: [] });
    expect(finding.reason).toContain(
      `fail at ${made.slice(0, 8)}: the bug was made and fixed inside this change`,
    );
  });
});

test('a bug that is only a submodule pointer is that commit', async () => {
  const library = new TestRepository();
  const versions = [...'PF'].map((state) => library.commit(state, { 'add.js': SOURCES[state as 'P'] }));
  const repository = new TestRepository();
  repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.path, 'vendor');
  const pointAt = (version: string | undefined, files = {}) => {
    repository.git('-C', 'vendor', 'switch', '-q', '--detach', version!);
    return repository.commit('Move the submodule', files);
  };
  pointAt(versions[0], {
    'package.json': MANIFEST,
    'src/add.js': "module.exports = require('../vendor/add.js');",
  });
  repository.commit('Work', { 'a.txt': '1' });
  const bump = pointAt(versions[1]);
  repository.commit('Work', { 'a.txt': '2' });
  pointAt(versions[0], { 'test/add.test.js': FIX['test/add.test.js'] });
  expect(await answerIn(repository)).toMatchObject(culprit(bump));
});
