import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { hunt } from '../../src/hunt/hunt.js';
import { replayEnvironment } from '../../src/process/environment.js';
import { answerIn, culprit } from '../support/answers.js';
import { FIX, linearHistory, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';

const CONFIG = '.github/firstfail.yml';

function needsVariable() {
  const { repository, commits } = unfixedHistory('PF');
  const test = nodeTest(
    "assert.strictEqual(process.env.LIST, 'a,b=c'); assert.strictEqual(lib.add(2, 3), 5);",
  );
  return { repository, commits, fix: repository.commit('Fix', { ...FIX, 'test/add.test.js': test }) };
}

afterEach(() => {
  delete process.env['INPUT_GITHUB-TOKEN'];
  delete process.env.SHOP_INDEX;
});

test("a fix that is older than the configuration gets the checkout's, and its fixup script", async () => {
  const { repository, commits, fix } = needsVariable();
  repository.write({ [CONFIG]: 'fixup: fixup.sh\nenv:\n  LIST: a,b=c\n', 'fixup.sh': 'true' });
  const finding = await answerIn(repository, { fix });
  expect(finding).toMatchObject(culprit(commits[1]));
  expect(finding.alterations).toContain('Ran the fixup script fixup.sh.');
});

test("a named configuration file takes the place of the repository's", async () => {
  const { repository, commits, fix } = needsVariable();
  repository.write({ [CONFIG]: 'install: exit 1' });
  const configFile = join(temporaryFolder(), 'mine.yml');
  writeFileSync(configFile, '\uFEFFEnv: LIST=a,b=c\r\n');
  expect(await answerIn(repository, { fix, configFile })).toMatchObject(culprit(commits[1]));
  await expect(hunt({ repo: repository.path, configFile: `${configFile}.absent` })).rejects.toThrow(
    /mine\.yml\.absent/,
  );
});

test('a configured command runs in the working directory, and `test-build` is told the file', async () => {
  const { repository, commits } = unfixedHistory('PF');
  repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/add.test.sh': 'grep -q "a + b" ../src/add.js' });
  const config = {
    'working-directory': './test/',
    'test-build': 'cp "$FIRSTFAIL_TEST_FILE" "$FIRSTFAIL_TEST_FILE.built"',
    test: 'sh "$FIRSTFAIL_TEST_FILE.built"',
  };
  expect(await answerIn(repository, { config })).toMatchObject(culprit(commits[1]));
});

test.each([
  [{ runner: 'jets' }, /There is no runner named "jets"/],
  [{ 'working-directory': '../elsewhere' }, /There is no folder "..\/elsewhere" at the fix/],
  [{ 'runner-args': '-v | tee log' }, /holds shell syntax/],
  [{ 'runner-args': '-v', test: 'true' }, /`runner-args` is set together with `test`/],
  [{ env: 'A B=1' }, /is not a variable/],
  [{ env: 'GITHUB_TOKEN=1' }, /belongs to the CI runner/],
])('the settings %j are refused', async (config, message) => {
  await expect(hunt({ repo: linearHistory('F').repository.path, config })).rejects.toThrow(message);
});

test("a variable that holds the Action's token is withheld, even when it is listed", () => {
  process.env.SHOP_INDEX = 'https://x:ghs_secret@example.invalid';
  expect(replayEnvironment(['SHOP_INDEX'], '/none')).toHaveProperty('SHOP_INDEX');
  process.env['INPUT_GITHUB-TOKEN'] = 'ghs_secret';
  expect(replayEnvironment(['SHOP_INDEX'], '/none')).not.toHaveProperty('SHOP_INDEX');
});
