import { expect, test } from '@jest/globals';
import { runAction, shallowCheckout } from '../support/github-action.js';
import { FakeGitHub } from '../support/github-server.js';
import { linearHistory, unfixedHistory } from '../support/history.js';

const fenced = (text: string, language = 'js') => `\`\`\`${language}\r\n${text}\r\n\`\`\``;
const SCRIPT = fenced("require('assert').strictEqual(require('sample/src/add.js').add(2, 3), 5);");

/** The two jobs of the workflow for issues. The first has a token that can only read. */
async function issueBot(origin: Parameters<typeof shallowCheckout>[0]) {
  const github = await FakeGitHub.start(origin);
  github.permissions.maintainer = 'write';
  const workspace = shallowCheckout(origin).path;
  const env = { GITHUB_ACTION_REPOSITORY: 'acme/firstfail', GITHUB_ACTION_REF: 'v1' };
  const say = async (body: string, { login = 'maintainer', action = 'created' } = {}) => {
    const run = {
      event: 'issue_comment',
      env,
      payload: { action, issue: { number: 7 }, comment: { id: 1, body, user: { login } } },
    };
    github.comments = [];
    github.readOnly = true;
    const replay = await runAction(github, { ...run, workspace, inputs: { mode: 'replay' } });
    github.readOnly = false;
    const publish = await runAction(github, {
      ...run,
      inputs: { mode: 'publish', 'result-folder': replay.resultFolder },
    });
    expect([replay.errors, publish.errors]).toEqual([[], []]);
    return { replay, answer: github.comments.map((comment) => `${comment.issue}: ${comment.body}`).join() };
  };
  return { github, say };
}

test('a quoted script that fails at the default branch gets the culprit, whatever the comment says by now', async () => {
  const { repository, commits } = unfixedHistory('PFF');
  const { github, say } = await issueBot(repository);
  const { answer } = await say(
    `/firstfail\r\n${SCRIPT.replace(/^/gm, '> ')}\r\n\r\n<!--\r\n${fenced('hidden()')}\r\n-->`,
  );
  expect(answer).toMatch(new RegExp(`^7: .*introduced by .{0,200}/commit/${commits[1]}`, 's'));
  expect(answer).toContain(
    `npx git+${github.url}/acme/firstfail.git#v1 find --bad ${commits[2]} --script 'repro.cjs'`,
  );
  expect(github.exchanges.filter(({ route }) => /^GET .*comments/.test(route))).toEqual([]);
});

test('one that passes there and fails at the given release gets the fix', async () => {
  const { repository, commits, fix } = linearHistory('FF');
  repository.git('tag', 'v1.0.0', commits[0]!);
  repository.git('tag', 'v1.1.0');
  const { say } = await issueBot(repository);
  const { answer } = await say(`/firstfail v1.0.0\n${SCRIPT}`);
  expect(answer).toMatch(
    new RegExp(`fixed by .{0,200}/commit/${fix}.*first release with the fix is \`v1.1.0\``, 's'),
  );
});

test('nothing runs without permission, after an edit, or without exactly one script', async () => {
  const { say } = await issueBot(unfixedHistory('PF').repository);
  for (const [body, options, skipped, answer] of [
    [`/firstfail\n${SCRIPT}`, { login: 'reader' }, /needs write permission/, /^$/],
    [`/firstfail\n${SCRIPT}`, { action: 'edited' }, /not a new comment/, /^$/],
    ['/firstfail', {}, /holds no script/, /Nothing was run. The comment holds no script/],
    [
      `/firstfail\n${SCRIPT}\n${SCRIPT}`,
      {},
      /2 fenced blocks/,
      /Nothing was run. The comment holds 2 fenced blocks/,
    ],
  ] as const) {
    const said = await say(body, options);
    expect(said.replay.outputs).toEqual({ skipped: expect.stringMatching(skipped) });
    expect(said.answer).toMatch(answer);
  }
});
