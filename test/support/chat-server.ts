import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

export interface ChatRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  prompt: string;
}

export type Answer = (response: ServerResponse, request: ChatRequest) => void;

const stops: (() => void)[] = [];
afterAll(() => {
  for (const stop of stops) stop();
});

export function json(status: number, body: unknown, headers = {}): Answer {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
}

export function saying(content: string): Answer {
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }];
  return json(200, {
    object: 'chat.completion',
    choices,
    usage: { prompt_tokens: 100, completion_tokens: 20 },
  });
}

export function mutants(...pairs: [original: string, mutated: string][]) {
  return JSON.stringify({ mutants: pairs.map(([original, mutated]) => ({ original, mutated })) });
}

/** A chat endpoint on loopback that gives the answers in turn, and then repeats the last. */
export async function chatServer(...answers: Answer[]) {
  const requests: ChatRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse(await text(incoming));
    const request = {
      url: incoming.url!,
      headers: incoming.headers,
      body,
      prompt: body.messages.at(-1).content,
    };
    requests.push(request);
    answers[Math.min(requests.length, answers.length) - 1]!(response, request);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  stops.push(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, stop };
}
