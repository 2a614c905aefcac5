import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { withStore } from '../../src/context/with-store.js';
import { checkOut } from '../../src/git/checkout.js';
import { copyFiles } from '../../src/snapshots/files.js';
import { answerIn, culprit } from '../support/answers.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { SHELL, shellHistory } from '../support/shell-history.js';

afterEach(() => {
  delete process.env.GIT_CONFIG_GLOBAL;
});

test('safe.bareRepository=explicit does not hide the history, and still guards a bare clone', async () => {
  const { repository, commits } = shellHistory('PF');
  const bare = temporaryFolder();
  repository.git('clone', '-q', '--bare', '.', bare);
  process.env.GIT_CONFIG_GLOBAL = join(temporaryFolder(), 'config');
  writeFileSync(process.env.GIT_CONFIG_GLOBAL, '[safe]\nbareRepository = explicit\n');
  expect(await answerIn(repository, { config: SHELL })).toMatchObject(culprit(commits[1]));
  await expect(answerIn(repository, { repo: bare })).rejects.toThrow(/safe\.bareRepository/);
});

const CRLF = '*.txt text eol=crlf\n';
test.each([
  ['the old commit converts', { '.gitattributes': CRLF }, { '.gitattributes': null }, 'a\n'],
  [
    'a folder of the old commit converts',
    { 'test/.gitattributes': CRLF },
    { 'test/.gitattributes': null },
    'a\n',
  ],
  ['only the fix converts', {}, { '.gitattributes': CRLF }, 'a\r\n'],
])("a carried file has the fix's bytes when %s", async (_, before, after, bytes) => {
  const repository = new TestRepository();
  const old = repository.commit('Start', { ...before, 'test/old.txt': 'a\n' });
  const fix = repository.commit('Fix', { ...after, 'test/data/new.txt': 'a\n' });
  const paths = ['test/old.txt', 'test/data/new.txt'];
  const [folder, fixFolder] = [temporaryFolder(), temporaryFolder()];
  await withStore({ repo: repository.path }, async (store) => {
    await checkOut(store, old, folder, new AbortController().signal);
    await checkOut(store, fix, fixFolder, new AbortController().signal);
  });
  copyFiles(fixFolder, folder, paths);
  expect(paths.map((path) => readFileSync(join(folder, path), 'utf8'))).toEqual([bytes, bytes]);
});

test('a carried file keeps its mode, a link stays one, and neither is written through a link of the old commit', () => {
  const [fix, old, outside] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  mkdirSync(join(fix, 'test/data'), { recursive: true });
  writeFileSync(join(fix, 'test/data/run.sh'), 'true\n', { mode: 0o755 });
  symlinkSync('data/run.sh', join(fix, 'test/link'));
  symlinkSync(outside, join(old, 'test'));
  copyFiles(fix, old, ['test/data/run.sh', 'test/link', 'test/absent']);
  expect(statSync(join(old, 'test/data/run.sh')).mode & 0o100).toBe(0o100);
  expect(readlinkSync(join(old, 'test/link'))).toBe('data/run.sh');
  expect(readdirSync(outside)).toEqual([]);
});

test("the TMPDIR of replayed code leaves room for a socket, however long the user's is", async () => {
  const { repository, commits } = shellHistory('PF', '[ ${#TMPDIR} -le 41 ] || exit 125');
  const TMPDIR = join(temporaryFolder(), 'as-long-as-the-temporary-folder-of-macos');
  mkdirSync(TMPDIR);
  const args = [
    'dist/cli.js',
    'find',
    '--repo',
    repository.path,
    '--json',
    '--config',
    join(TMPDIR, 'config'),
  ];
  writeFileSync(join(TMPDIR, 'config'), JSON.stringify(SHELL));
  const { stdout } = await execa('node', args, { env: { TMPDIR } });
  expect(JSON.parse(stdout).findings).toMatchObject([culprit(commits[1])]);
});
