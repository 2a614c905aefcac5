import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { temporaryFolder } from './repository.js';

export interface Release {
  version: string;
  published: string;
  source: string;
}

/** An npm registry on loopback that serves the releases of one package. */
export async function startRegistry(name: string, releases: Release[]) {
  const tarballs = new Map(releases.map((release) => [release.version, pack(name, release)]));
  const server = createServer((request, response) => {
    const version = /-(\d[\d.]+)\.tgz$/.exec(request.url ?? '')?.[1];
    response.setHeader('cache-control', 'no-store');
    if (version && !tarballs.has(version)) return response.writeHead(404).end();
    if (version) return response.end(tarballs.get(version));
    response.setHeader('content-type', 'application/json');
    return response.end(JSON.stringify(packument()));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const dist = (version: string) => ({
    tarball: `${url}${name}/-/${name.split('/').at(-1)}-${version}.tgz`,
    shasum: createHash('sha1').update(tarballs.get(version)!).digest('hex'),
    integrity: `sha512-${createHash('sha512').update(tarballs.get(version)!).digest('base64')}`,
  });
  const packument = () => ({
    name,
    'dist-tags': { latest: releases.at(-1)!.version },
    versions: Object.fromEntries(
      releases.map(({ version }) => [version, { name, version, dist: dist(version) }]),
    ),
    time: Object.fromEntries(
      releases.map(({ version, published }) => [version, `${published}T00:00:00.000Z`]),
    ),
  });
  return { url, dist, close: () => server.close().closeAllConnections() };
}

function pack(name: string, { version, source }: Release) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'package'));
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ name, version }));
  writeFileSync(join(folder, 'package/index.js'), source);
  return execFileSync('tar', ['-czf', '-', 'package'], { cwd: folder });
}
