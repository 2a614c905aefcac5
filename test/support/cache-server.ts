import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

const servers: ReturnType<typeof createServer>[] = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** The Actions cache on loopback, in the protocol that @actions/cache speaks to any host but github.com. */
export async function cacheServer() {
  const entries: { key: string; version: string; archive?: Buffer }[] = [];
  const state = { entries, isDown: false, url: '' };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, state.url);
    const body = await buffer(request);
    const entry = entries[Number(pathname.split('/').at(-1)) - 1];
    const reply = (status: number, json?: object) =>
      response.writeHead(status).end(json && JSON.stringify(json));
    if (state.isDown) return reply(400);
    if (pathname.startsWith('/archives/')) return response.end(entry!.archive);
    if (request.method === 'GET') {
      const prefixes = searchParams.get('keys')!.split(',');
      const index = entries.findLastIndex(
        ({ key, version }) =>
          version === searchParams.get('version') && prefixes.some((one) => key.startsWith(one)),
      );
      if (index < 0) return reply(204);
      return reply(200, {
        cacheKey: entries[index]!.key,
        archiveLocation: `${state.url}archives/${index + 1}`,
      });
    }
    if (!entry) return reply(201, { cacheId: entries.push(JSON.parse(body.toString())) });
    if (request.method === 'PATCH') entry.archive = body;
    return reply(204);
  });
  servers.push(server);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  state.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return state;
}
