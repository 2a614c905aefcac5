import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import { MODEL_KEY_VARIABLE } from '../config/schema.js';
import { firstLine } from '../model/text.js';

export interface Endpoint {
  url: string;
  model: string;
}

export interface Question {
  /** The messages that come before the prompt. */
  earlier?: readonly { role: 'system' | 'user' | 'assistant'; content: string }[];
  prompt: string;
  /** A JSON Schema of the reply. */
  format: Record<string, unknown>;
  mostTokens: number;
  seed: number;
}

export interface Reply {
  text: string;
  /** The server stopped it at `mostTokens`, which counts a model's reasoning too. */
  isCutOff?: true | undefined;
  /** Undefined when the server does not count. */
  promptTokens?: number | undefined;
  replyTokens?: number | undefined;
}

/** No reply came. The message holds neither the key nor the address. */
export class ChatError extends Error {
  override readonly name: string = 'ChatError';

  /** `isLasting` is true when any other prompt would fail too, as with a wrong key. */
  constructor(
    message: string,
    readonly isLasting: boolean,
  ) {
    super(message);
  }
}

const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 60;
const TEMPERATURE = 0.8;
const REFUSED_PARAMETERS: readonly unknown[] = [400, 422];
const LASTING: readonly unknown[] = [401, 403, 404];

/** Asks an OpenAI-compatible chat endpoint. Rejects with a ChatError, as soon as `signal` aborts. */
export async function chat(endpoint: Endpoint, question: Question, signal: AbortSignal): Promise<Reply> {
  const key = process.env[MODEL_KEY_VARIABLE]?.trim();
  const withoutKey = (text: string): string => (key ? text.replaceAll(key, '[key]') : text);
  // The client sleeps through a Retry-After without looking at the signal, so it must not do the retries.
  const client = await clientFor(endpoint, key);
  const { earlier = [], prompt, format, mostTokens, seed } = question;
  const plain = { model: endpoint.model, messages: [...earlier, { role: 'user' as const, content: prompt }] };
  const ask = (body: OpenAI.ChatCompletionCreateParamsNonStreaming): Promise<OpenAI.ChatCompletion> =>
    withRetries(() => client.chat.completions.create(body, { signal }), signal);
  try {
    const completion: Partial<OpenAI.ChatCompletion> | null = await ask({
      ...plain,
      max_tokens: mostTokens,
      temperature: TEMPERATURE,
      seed,
      response_format: {
        type: 'json_schema',
        json_schema: { name: 'mutants', strict: true, schema: format },
      },
    }).catch((error: { status?: unknown }) => {
      // Servers differ in the parameters that they take, and reasoning models take the fewest.
      if (!REFUSED_PARAMETERS.includes(error.status)) throw error;
      return ask({ ...plain, max_completion_tokens: mostTokens });
    });
    const content = completion?.choices?.[0]?.message?.content;
    const count = (tokens: unknown): number | undefined =>
      Number.isSafeInteger(tokens) && Number(tokens) >= 0 ? Number(tokens) : undefined;
    return {
      text: typeof content === 'string' ? withoutKey(content) : '',
      isCutOff: completion?.choices?.[0]?.finish_reason === 'length' || undefined,
      promptTokens: count(completion?.usage?.prompt_tokens),
      replyTokens: count(completion?.usage?.completion_tokens),
    };
  } catch (error) {
    if (signal.aborted) throw new ChatError('It did not answer in time.', true);
    if ((error as Error).name === 'SyntaxError') throw new ChatError('Its answer was not JSON.', false);
    const { status, message = '' } = error as { status?: number; message?: string };
    if (status === undefined) throw new ChatError('It could not be reached.', true);
    // Some servers quote a part of a key that they refuse.
    const detail =
      status === 401 || status === 403 ? `${status}. Check ${MODEL_KEY_VARIABLE}.` : withoutKey(message);
    throw new ChatError(`It answered ${firstLine(detail)}`, LASTING.includes(status));
  }
}

async function withRetries<Result>(send: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  for (let retry = 0; ; retry++) {
    try {
      return await send();
    } catch (error) {
      const { status = 0, headers } = error as { status?: number; headers?: Headers };
      const asked = Number(headers?.get('retry-after') ?? Number.NaN);
      const seconds = asked >= 0 ? asked : 2 ** retry;
      if (retry >= RETRIES || (status !== 429 && status < 500) || seconds > LONGEST_WAIT_SECONDS) throw error;
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}

async function clientFor({ url }: Endpoint, key: string | undefined): Promise<OpenAI> {
  const { default: Client } = await import('openai');
  const headers = { 'content-type': 'application/json', ...(key ? { authorization: `Bearer ${key}` } : {}) };
  return new Client({
    baseURL: url.replace(/\/chat\/completions\/?$/, ''),
    apiKey: 'unused',
    maxRetries: 0,
    logLevel: 'off',
    // The client's own headers come from OPENAI_* variables, which are meant for another endpoint.
    fetch: (input, init) => fetch(input, { ...init, headers, redirect: 'manual' }),
  });
}
