import { expect, test } from '@jest/globals';
import { updateBadgeBranch } from '../../src/github/badge-branch.js';
import { failure } from '../support/github-routes.js';
import { FakeGitHub } from '../support/github-server.js';

async function threeCommits() {
  const github = await FakeGitHub.start();
  const heads = ['0', '1', '2'].map((name) => github.origin.commit(name, { 'README.md': name }));
  const publish = (index: number) =>
    updateBadgeBranch(github.client(), {
      branch: 'badge',
      head: heads[index]!,
      current: { 'badge.svg': `badge ${index}` },
      archived: { [`runs/${index}.json`]: '{}' },
    });
  const files = () => github.origin.git('ls-tree', '-r', '--name-only', 'badge').split('\n');
  return { github, publish, files };
}

test('concurrent runs all keep their data, and the newest commit keeps the badge', async () => {
  const { github, publish, files } = await threeCommits();
  // The run for commit 0 loses the race to create the branch, and then the race to move it.
  github.faults.push({
    route: /^POST .*refs$/,
    before: async () => {
      await publish(2);
      github.faults.push({ route: /^PATCH/, before: () => publish(1) });
    },
  });
  expect(await publish(0)).toBe('archived');
  expect(files()).toEqual(['badge.svg', 'runs/0.json', 'runs/1.json', 'runs/2.json']);
  expect(github.origin.git('show', 'badge:badge.svg')).toBe('badge 2');
  expect(github.origin.git('rev-list', '--count', 'badge')).toBe('3');
});

test('a 502 after the branch was made adds no second commit, and a newer survey replaces the badge', async () => {
  const { github, publish } = await threeCommits();
  github.faults.push({ route: /^POST .*refs$/, reply: failure(502, 'Bad Gateway'), applied: true });
  expect([await publish(0), await publish(1)]).toEqual(['shown', 'shown']);
  expect(github.origin.git('show', 'badge:badge.svg')).toBe('badge 1');
  expect(github.origin.git('rev-list', '--count', 'badge')).toBe('2');
});

test('a branch rule is not mistaken for a race', async () => {
  const { github, publish } = await threeCommits();
  github.faults.push({ route: /^POST .*refs$/, reply: failure(422, 'Repository rule violations found') });
  await expect(publish(0)).rejects.toThrow('rule violations');
});
