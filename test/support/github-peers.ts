import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from '@jest/globals';

/** Finds what .ci/install-peers put in, or beside, a folder on PATH. */
export function findPeer(name: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Skipped by name when the peer is not installed, except in CI, where that is a failure. */
export function testWithPeer(peer: string, title: string, body: (path: string) => void | Promise<void>) {
  const path = findPeer(peer);
  const absence = `needs ${peer.split('/').at(-1)}: run .ci/install-peers`;
  if (path) {
    test(title, async () => body(path));
  } else if (process.env.CI === 'true') {
    test(title, () => Promise.reject(new Error(`This test ${absence}`)));
  } else {
    test.skip(`${title} (${absence})`, () => {});
  }
}
