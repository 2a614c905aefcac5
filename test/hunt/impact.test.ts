import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { isReleaseBranch, releaseTags } from '../../src/impact/release-names.js';
import { answerIn } from '../support/answers.js';
import { FIX, MANIFEST, nodeTest } from '../support/history.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

const source = (operator: string, last = '') =>
  `const one = 1;\nconst two = 2;\nexports.add = (a, b) => a ${operator} b;\nconst three = 3;\nconst four = 4;\n${last}`;
const TEST = { 'test/add.test.js': FIX['test/add.test.js']! };

function project() {
  const repository = new TestRepository();
  const release = (tag: string) => {
    repository.commit(`Release ${tag}`, { VERSION: tag });
    repository.git('tag', '-a', '-m', tag, tag);
  };
  const on = (branch: string, from: string, work: () => void) => {
    repository.git('checkout', '-q', '-b', branch, from);
    work();
    repository.git('checkout', '-q', 'main');
  };
  repository.commit('Start', { 'package.json': MANIFEST, 'src/add.js': source('+') });
  release('v1.0.0');
  return { repository, release, on };
}

describe('affected releases', () => {
  const { repository, release, on } = project();
  const bug = repository.commit('Tidy "add" (#7)', { 'src/add.js': source('-'), 'src/log.js': '// Log\n' });
  release('v2.0.0-rc.1');
  release('v2.0.0');
  repository.git('tag', 'nightly');
  release('v2.1.0');
  const fix = repository.commit('Fix add', { 'src/add.js': source('+'), ...TEST });
  release('v2.2.0');

  on('1.x', 'v1.0.0', () => {
    release('v1.0.1');
    // Only the patch gives this copy away.
    repository.commit('Port things', { 'src/add.js': source('-'), 'src/log.js': '// Log\n' });
    release('v1.1.0');
  });
  on('release/2.0', 'v2.0.0', () => {
    repository.commit(`Adapted\n\n(cherry picked from commit ${fix})`, {
      'src/add.js': source('+', '// Old\n'),
    });
    release('v2.0.1');
  });
  on('release/2.1', 'v2.1.0', () => {
    repository.git('cherry-pick', fix);
    release('v2.1.1');
    repository.git('revert', '--no-edit', 'HEAD~1');
    release('v2.1.2');
  });
  on('2.0-stable', 'v2.0.0', () => {
    repository.git('revert', '--no-edit', bug);
    release('v2.0.2');
  });
  on('support/2.0', 'v2.0.0', () => {
    repository.commit('Repair it another way', { 'src/add.js': source('- -') });
  });
  on('some-feature', 'v2.0.0', () => repository.commit('Work'));

  const RELEASES = ['v2.0.0-rc.1', 'v2.0.0', 'v2.1.0', 'v1.1.0', 'v2.1.2'];

  test('follow cherry-picks and reverts, and the branches are tested on request', async () => {
    const { impact } = await answerIn(repository, { fix, config: { 'test-branches': true } });
    expect(impact).toMatchObject({
      atLeast: false,
      days: 4,
      releases: RELEASES,
      firstRelease: 'v2.0.0',
      pullRequest: 7,
      trailers: [`Fixes: ${bug.slice(0, 12)} ("Tidy "add" (#7)")`],
      hunks: [
        { path: 'src/add.js', line: 1, diff: expect.stringContaining('+exports.add = (a, b) => a - b;') },
      ],
    });
    expect(impact!.branches.map(({ name, outcome }) => [name, outcome])).toEqual([
      ['support/2.0', 'pass'],
      ['release/2.1', 'fail'],
      ['1.x', 'fail'],
    ]);
  });

  test('are fetched for a shallow clone, which stays as it was', async () => {
    const path = join(temporaryFolder(), 'clone');
    repository.git('clone', '-q', '--depth=1', '--no-tags', `file://${repository.path}`, path);
    const { impact } = await answerIn(repository, { repo: path, fix });
    expect(impact!.releases).toEqual(RELEASES);
    expect(impact!.branches).toHaveLength(3);
    expect(impact!.branches.some(({ outcome }) => outcome)).toBe(false);
    expect(repository.git('-C', path, 'tag')).toBe('');
  });
});

test('a squashed copy of a fix of several commits cures the releases after it', async () => {
  const { repository, release, on } = project();
  repository.commit('Break', { 'src/add.js': source('-') });
  release('v1.1.0');
  on('topic', 'main', () => {
    repository.commit('Try', { 'src/add.js': source('*'), ...TEST });
    repository.commit('Get it right', { 'src/add.js': source('+', '// Sum\n') });
  });
  release('v1.2.0');
  repository.commit('Fix add (#3)', { 'src/add.js': source('+', '// Sum\n'), ...TEST });
  release('v1.3.0');
  const { impact } = await answerIn(repository, { fix: 'topic', base: 'v1.1.0' });
  expect(impact!.releases).toEqual(['v1.1.0', 'v1.2.0']);
});

test('candidates give a lower bound, and no trailer or hunks', async () => {
  const { repository, release } = project();
  repository.commit('Unfinished', { 'src/add.js': 'exports.add = (;' });
  release('v1.1.0');
  repository.commit('Finish', { 'src/add.js': source('-') });
  release('v1.2.0');
  repository.commit('Fix', {
    'src/add.js': source('+'),
    'test/add.test.js': nodeTest('assert.equal(lib.add(2, 3), 5);'),
  });
  const { verdict, impact, picture, testDiffs } = await answerIn(repository);
  expect(verdict).toBe('candidates');
  expect(impact).toMatchObject({ atLeast: true, releases: ['v1.2.0'], trailers: [], hunks: [] });
  expect(picture!.map(({ role, commits, outcome }) => [role, commits, outcome])).toEqual([
    ['fix', 1, 'pass'],
    ['base', 1, 'fail'],
    ['oldest-failure', 1, 'fail'],
    ['candidate', 2, 'untestable'],
    ['last-pass', 1, 'pass'],
  ]);
  expect(testDiffs![0]!.diff).toContain('+  assert.equal(lib.add(2, 3), 5);');
});

test('release names', () => {
  const branches = [
    '1.x',
    '2.14',
    'v4',
    'release/5',
    'release-1.2',
    'stable',
    '7-2-stable',
    'lts/2',
    'jsoup-1.x',
  ];
  expect(branches.filter((name) => !isReleaseBranch(name))).toEqual([]);
  const others = ['main', 'fix/1.2', '123', 'release-notes', 'dependabot/npm/qs-6.1.0', 'issue-12'];
  expect(others.filter(isReleaseBranch)).toEqual([]);

  const tagsFor = (path: string, ...names: string[]) =>
    releaseTags(
      names.map((name) => ({ name })),
      [path],
    ).map(({ name }) => name);
  expect(tagsFor('a.js', 'v1', 'LANG_3_1', 'rel/commons-cli-1.5.0', 'latest')).toHaveLength(3);
  expect(tagsFor('packages/core/a.js', '@acme/core@1.0.0', '@acme/cli@1.0.0', 'v0.9.0')).toEqual([
    '@acme/core@1.0.0',
    'v0.9.0',
  ]);
});
