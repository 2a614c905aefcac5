import { afterEach, expect, test } from '@jest/globals';
import { chat } from '../../src/llm/chat.js';
import { type Answer, chatServer, json, saying } from '../support/chat-server.js';

const QUESTION = { prompt: 'Mutate this.', format: { type: 'object' }, mostTokens: 50, seed: 3 };
const ask = (url: string, signal = new AbortController().signal) =>
  chat({ url, model: 'small' }, QUESTION, signal);
const busy = json(429, { error: { message: 'Slow down' } }, { 'retry-after': '0' });

afterEach(() => {
  for (const name of ['FIRSTFAIL_MODEL_KEY', 'OPENAI_API_KEY', 'OPENAI_ORG_ID']) delete process.env[name];
});

test("waits out a 429 and a 502, and sends nothing from another endpoint's variables", async () => {
  Object.assign(process.env, { OPENAI_API_KEY: 'for-another', OPENAI_ORG_ID: 'for-another' });
  const { url, requests } = await chatServer(busy, json(502, {}, { 'retry-after': '0' }), saying('Done'));
  expect(await ask(`${url}/chat/completions`)).toEqual({ text: 'Done', promptTokens: 100, replyTokens: 20 });
  expect(requests).toHaveLength(3);
  expect(requests[2]).toMatchObject({
    url: '/v1/chat/completions',
    body: { model: 'small', max_tokens: 50, seed: 3 },
  });
  expect(requests[2]!.headers.authorization).toBeUndefined();
  expect(JSON.stringify(requests)).not.toContain('for-another');
});

test('asks again with fewer parameters when the server refuses one', async () => {
  const { url, requests } = await chatServer(
    json(400, { error: { message: 'Unsupported' } }),
    saying('Done'),
  );
  expect((await ask(url)).text).toBe('Done');
  expect(Object.keys(requests[1]!.body)).toEqual(['model', 'messages', 'max_completion_tokens']);
});

const page: Answer = (response) =>
  void response.writeHead(200, { 'content-type': 'application/json' }).end('<html>');

test.each([
  ['a lasting 429', busy, 'It answered 429 Slow down', false],
  ['a long Retry-After', json(429, {}, { 'retry-after': '3600' }), 'It answered 429', false],
  [
    'a refused key',
    json(401, { error: { message: 'Bad key sk-1…' } }),
    'It answered 401. Check FIRSTFAIL_MODEL_KEY.',
    true,
  ],
  [
    'an echo of the key',
    json(404, { error: { message: 'No model for sk-123' } }),
    'No model for [key]',
    true,
  ],
  ['a redirect', json(307, {}, { location: '/elsewhere' }), 'It answered 307', false],
  ['a page', page, 'Its answer was not JSON.', false],
  [
    'a dropped connection',
    ((response) => void response.destroy()) as Answer,
    'It could not be reached.',
    true,
  ],
])('%s is an error that says what happened', async (_fault, answer, message, isLasting) => {
  process.env.FIRSTFAIL_MODEL_KEY = 'sk-123';
  const { url, requests } = await chatServer(answer);
  await expect(ask(url)).rejects.toMatchObject({
    name: 'ChatError',
    message: expect.stringContaining(message),
    isLasting,
  });
  expect(new Set(requests.map((request) => `${request.url} ${request.headers.authorization}`))).toEqual(
    new Set(['/v1/chat/completions Bearer sk-123']),
  );
});

test('gives up when the time ends, even halfway through an answer or a wait', async () => {
  const stalls: Answer = (response) =>
    void response.writeHead(200, { 'content-type': 'application/json' }).write('{');
  for (const answer of [() => {}, stalls, json(429, {}, { 'retry-after': '59' })]) {
    const { url } = await chatServer(answer);
    await expect(ask(url, AbortSignal.timeout(300))).rejects.toThrow('It did not answer in time.');
  }
});

test.each([null, {}, { choices: [{ message: { content: null } }], usage: { prompt_tokens: -1 } }])(
  'the answer %j is an empty reply',
  async (body) => {
    expect(await ask((await chatServer(json(200, body))).url)).toEqual({ text: '' });
  },
);
