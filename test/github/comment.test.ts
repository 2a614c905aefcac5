import { beforeEach, expect, test } from '@jest/globals';
import { type Answer, postAnswer } from '../../src/github/comment.js';
import { commitId } from '../support/github-results.js';
import { failure } from '../support/github-routes.js';
import { BOT, FakeGitHub } from '../support/github-server.js';

const head = commitId('head');
const OURS = `<!-- firstfail head=${head} complete=true -->\nearlier`;
const CREATE = /^POST .*comments$/;
const answer: Answer = { pullRequest: 1, head, complete: true, markdown: 'answer', author: BOT };
let github: FakeGitHub;

beforeEach(async () => {
  github = await FakeGitHub.start();
  github.addPullRequest({ head, base: commitId('base') });
});

const texts = () => github.comments.map(({ body }) => body.split('\n').at(-1));

test('finds our comment on a later page, and not the same marker from someone else', async () => {
  for (let count = 0; count < 230; count += 1) github.addComment(1, OURS, 'outsider');
  github.addComment(1, `Another workflow quotes ${OURS}`);
  github.addComment(1, OURS);
  expect(await postAnswer(github.client(), answer)).toMatchObject({ status: 'updated' });
  expect(texts()).toEqual([...Array(231).fill('earlier'), 'answer']);
});

test.each([true, false])('leaves one comment after a 502 (created all the same: %s)', async (applied) => {
  github.faults.push({ route: CREATE, reply: failure(502, 'Bad Gateway'), applied });
  await postAnswer(github.client(), answer);
  expect(texts()).toEqual(['answer']);
});

test('leaves one comment when another run creates one at the same moment', async () => {
  github.faults.push({ route: CREATE, before: () => github.addComment(1, OURS) });
  await postAnswer(github.client(), answer);
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('answer') }]);
});

test('does not write for an older push, even one that was newest before a rate limit', async () => {
  github.addComment(1, OURS);
  github.faults.push({
    route: /^PATCH/,
    reply: failure(429, 'Too many requests', { 'retry-after': '0' }),
    before: () => Object.assign(github.pulls[0]!.head, { sha: commitId('newer') }),
  });
  expect(await postAnswer(github.client(), answer)).toEqual({ status: 'outdated' });
  expect(texts()).toEqual(['earlier']);
});

test('an unfinished search replaces a finished one only for a newer push', async () => {
  github.addComment(1, OURS);
  expect(await postAnswer(github.client(), { ...answer, complete: false })).toEqual({
    status: 'kept-complete',
  });
  const newer = Object.assign(github.pulls[0]!.head, { sha: commitId('newer') });
  await postAnswer(github.client(), { ...answer, head: newer.sha, complete: false });
  expect(texts()).toEqual(['answer']);
});
