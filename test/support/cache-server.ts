import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

const servers: ReturnType<typeof createServer>[] = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** The Actions cache on loopback, in both protocols that @actions/cache speaks. */
export async function cacheServer() {
  const entries: { key: string; version: string; archive?: Buffer }[] = [];
  const state = { entries, isDown: false, url: '' };
  const version2 = (method: string, { key, version, restore_keys: prefixes = [] }: any) => {
    if (method.endsWith('/CreateCacheEntry'))
      return {
        ok: true,
        signed_upload_url: `${state.url}archives/container/${entries.push({ key, version })}`,
      };
    if (method.endsWith('/FinalizeCacheEntryUpload')) return { ok: true, entry_id: `${entries.length}` };
    const index = entries.findLastIndex(
      (entry) => entry.version === version && [key, ...prefixes].some((one) => entry.key.startsWith(one)),
    );
    return {
      ok: index >= 0,
      matched_key: entries[index]?.key,
      signed_download_url: `${state.url}archives/${index + 1}`,
    };
  };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, state.url);
    const body = await buffer(request);
    const entry = entries[Number(pathname.split('/').at(-1)) - 1];
    const reply = (status: number, json?: object) =>
      response.writeHead(status).end(json && JSON.stringify(json));
    if (state.isDown) return reply(400);
    if (pathname.startsWith('/twirp/')) return reply(200, version2(pathname, JSON.parse(body.toString())));
    if (pathname.startsWith('/archives/') && request.method === 'PUT') {
      entry!.archive = body;
      return reply(201);
    }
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
