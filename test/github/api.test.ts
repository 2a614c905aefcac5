import { expect, test } from '@jest/globals';
import { isForbidden } from '../../src/github/failures.js';
import { mergedFixes } from '../../src/github/pull-requests.js';
import { defaultBranch } from '../../src/github/repository.js';
import { testWithPeer } from '../support/github-peers.js';
import { FORBIDDEN, failure, type Reply } from '../support/github-routes.js';
import { FakeGitHub } from '../support/github-server.js';
import { DESCRIPTION, departuresFromSpec } from '../support/github-spec.js';

const exhausted = (seconds: number) =>
  failure(403, 'API rate limit exceeded', {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
  });

test.each<[string, () => Reply, RegExp]>([
  ['retry-after', () => failure(429, 'Slow down', { 'retry-after': '42' }), /in 42 s/],
  ['the reset time', () => exhausted(500), /in (4[5-9]|50)\d s/],
  [
    'a minute, when no time is given',
    () => failure(403, 'You have exceeded a secondary rate limit'),
    /in 60 s/,
  ],
])('a rate limit waits for %s, and cancellation ends the wait', async (_name, reply, expected) => {
  const github = await FakeGitHub.start();
  github.faults.push({ route: /GET/, reply: reply() });
  const cancellation = new AbortController();
  const waits: string[] = [];
  const onWait = (message: string) => waits.push(message) && cancellation.abort();
  const error = await defaultBranch(github.client({ signal: cancellation.signal, onWait })).catch(
    (one) => one,
  );
  expect(waits).toEqual([expect.stringMatching(expected)]);
  expect([error.name, isForbidden(error), github.exchanges.length]).toEqual(['HttpError', false, 1]);
});

test.each<[string, Reply, number]>([
  ['a missing permission', FORBIDDEN, 1],
  ['a limit that lasts an hour', exhausted(3600), 1],
  ['a lasting server fault', failure(503, 'Unavailable', { 'retry-after': '0' }), 5],
])('gives up on %s', async (_name, reply, requests) => {
  const github = await FakeGitHub.start();
  github.faults.push(...Array(9).fill({ route: /GET/, reply }));
  await expect(defaultBranch(github.client())).rejects.toMatchObject({ status: reply.status });
  expect(github.exchanges).toHaveLength(requests);
});

test('lists labelled fixes across pages, without those merged after the surveyed commit', async () => {
  const github = await FakeGitHub.start();
  const [base, old, recent, late] = ['base', 'old', 'recent', 'late'].map((name) =>
    github.origin.commit(name),
  );
  const merge = (mergedAs: string, label: string) =>
    github.addPullRequest({ head: mergedAs, base: base!, mergedAs, labels: [label] });
  merge(old!, 'BUG');
  for (let count = 0; count < 120; count += 1) merge(base!, 'feature');
  merge(recent!, 'bug');
  merge(late!, 'bug');
  const wanted = {
    isFix: ({ labels }: { labels: string[] }) => /bug/i.test(`${labels}`),
    branch: 'main',
    head: recent!,
  };
  expect(await mergedFixes(github.client(), { ...wanted, most: 5 })).toEqual([recent, old]);
  expect(await mergedFixes(github.client(), { ...wanted, most: 1 })).toEqual([recent]);
});

testWithPeer(DESCRIPTION, "the loopback server is held to GitHub's OpenAPI description", () => {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const sound = { route, query: {}, body: { body: 'text' }, status: 201, reply: { id: 1 } };
  expect(departuresFromSpec(sound)).toEqual([]);
  for (const change of [
    { route: 'POST /repos/{owner}/{repo}/remarks' },
    { query: { colour: 'red' } },
    { body: {} },
    { status: 200 },
    { reply: { id: 'one' } },
    { reply: { user: { nickname: 'bot' } } },
  ]) {
    expect(departuresFromSpec({ ...sound, ...change })).toHaveLength(1);
  }
});
