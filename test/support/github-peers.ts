import { onPath, testIf } from './needs.js';

/** For what .ci/install-peers puts in, or beside, a folder on PATH. */
export function testWithPeer(peer: string, title: string, body: (path: string) => void | Promise<void>) {
  const path = onPath(peer);
  testIf(path !== undefined, `${peer.split('/').at(-1)}: run .ci/install-peers`)(title, () => body(path!));
}
