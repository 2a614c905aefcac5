import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect } from '@jest/globals';
import { answerIn, culprit } from '../support/answers.js';
import { testWith } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { SHELL } from '../support/shell-history.js';

const authorization = 'Basic c2VjcmV0OnNlY3JldA==';
const objects = new Map<string, string>();
const downloaded: string[] = [];
let url = '';

const server = createServer(async (request, response) => {
  if (request.headers.authorization !== authorization) return response.writeHead(403).end();
  const contents = objects.get(request.url?.split('/').at(-1) ?? '');
  if (contents !== undefined) {
    downloaded.push(contents);
    return response.end(contents);
  }
  const asked: { oid: string }[] = JSON.parse(await text(request)).objects;
  const answers = asked.map((one) => ({
    ...one,
    actions: {
      download: { href: `${url}.git/info/lfs/objects/${one.oid}`, header: { Authorization: authorization } },
    },
  }));
  response.setHeader('Content-Type', 'application/vnd.git-lfs+json');
  return response.end(JSON.stringify({ objects: answers }));
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/acme/private`;
  // As on GitHub's runners, Git LFS is set up for every repository.
  process.env.GIT_CONFIG_GLOBAL = join(temporaryFolder(), 'config');
  writeFileSync(
    process.env.GIT_CONFIG_GLOBAL,
    '[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n',
  );
});
beforeEach(() => void downloaded.splice(0));
afterAll(() => void server.close());

function pointerTo(contents: string) {
  const oid = createHash('sha256').update(contents).digest('hex');
  objects.set(oid, contents);
  return `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${contents.length}\n`;
}

/** The bug is in a large file. The test also fails if it can find the credentials in its own repository or the store. */
function history() {
  const repository = new TestRepository();
  repository.commit('Start', {
    '.gitattributes': '*.bin filter=lfs -text\n',
    'model.bin': pointerTo('good'),
    'video.bin': pointerTo('unused'),
  });
  const broken = repository.commit('Break', { 'model.bin': pointerTo('bad') });
  repository.commit('Fix', {
    'model.bin': pointerTo('good again'),
    'test/data/word.bin': pointerTo('good\n'),
    'test/model.sh': `{ env; cat .git/config "$(cat .git/objects/info/alternates)/../config"; } | grep c2VjcmV0 && exit 125
grep -q -f test/data/* model.bin\n`,
  });
  return { repository, broken };
}

const lfsTest = testWith('git-lfs');

lfsTest('fetches once each large file that the test needs and the clone lacks, and no other', async () => {
  const { repository, broken } = history();
  const oid = createHash('sha256').update('good again').digest('hex');
  repository.write({ [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: 'good again' });
  const options = { config: SHELL, fix: 'HEAD', remote: { url, authorization } };
  expect(await answerIn(repository, options)).toMatchObject(culprit(broken));
  expect(downloaded.toSorted()).toEqual(['bad', 'good', 'good\n']);
});

lfsTest('names a large file that the server refuses', async () => {
  const finding = await answerIn(history().repository, { config: SHELL, fix: 'HEAD', remote: { url } });
  expect(finding.verdict).toBe('unusable');
  expect(JSON.stringify(finding)).toContain('Git LFS could not supply model.bin');
});
