import { afterEach, describe, expect, test } from '@jest/globals';
import { hunt } from '../../src/hunt/hunt.js';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, linearHistory, MANIFEST, nodeTest, SOURCES, unfixedHistory } from '../support/history.js';
import { TestRepository } from '../support/repository.js';

const CONFIG = '.github/firstfail.yml';

describe('the fixup script', () => {
  test('comes from the fix, knows the commit, and may be saved with a BOM and CRLF', async () => {
    const { repository, commits } = unfixedHistory('PUFF');
    const script = `#!/bin/sh
cd "$(dirname "$0")/.."
test "$FIRSTFAIL_COMMIT" = "$(git rev-parse HEAD)" && test -f test/add.test.js || exit 1
case "$FIRSTFAIL_COMMIT_DATE" in 2025-06-03T*) echo '${SOURCES.P.trim()}' > src/add.js ;; esac
`;
    repository.commit('Fix', {
      ...FIX,
      [CONFIG]: '\uFEFFFixup: ./.github/fixup.sh\r\n',
      '.github/fixup.sh': `\uFEFF${script.replaceAll('\n', '\r\n')}`,
    });
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(commits[2]));
    expect(finding.alterations).toContain('Ran the fixup script .github/fixup.sh.');
  });

  test('makes a snapshot untestable when it fails', async () => {
    const { repository, commits } = unfixedHistory('PPF');
    const script = `if [ "$FIRSTFAIL_COMMIT" = ${commits[1]} ]; then echo "cannot cope"; exit 3; fi`;
    repository.commit('Fix', { ...FIX, [CONFIG]: 'fixup: fixup.sh', 'fixup.sh': script });
    const { findings, probes } = await huntIn(repository);
    expect(findings[0]!.verdict).toBe('candidates');
    expect(probes.find(({ commit }) => commit === commits[1])).toMatchObject({
      outcome: 'untestable',
      stage: 'fixup',
      cause: expect.stringContaining('cannot cope'),
    });
  });
});

describe('configured commands', () => {
  /** A project whose one value is copied by each stage, so that the test sees it only if all ran. */
  function staged(states: string, check: string, settings: string) {
    const repository = new TestRepository();
    const commits = [...states].map((state, index) =>
      repository.commit(`Change ${index}`, { value: `${state}\n` }),
    );
    repository.commit('Fix', {
      value: 'P\n',
      'checks/my $(value).sh': check,
      [CONFIG]: `install: cp value installed
build: grep -v U installed > built
test-build: cp built ready
test: sh "$FIRSTFAIL_TEST_FILE"
test-files: checks/**
${settings}`,
    });
    return { repository, commits };
  }

  test('an exit code, said to be weaker, with 125 as untestable', async () => {
    const { repository, commits } = staged('PUSPFF', 'grep -q S ready && exit 125; grep -q P ready', '');
    const { findings, probes } = await huntIn(repository, { config: { exhaustive: true } });
    expect(findings).toMatchObject([{ ...culprit(commits[4]), exitCodeOnly: true }]);
    const at = (index: number) => probes.find(({ commit }) => commit === commits[index]);
    expect([at(1), at(2)]).toMatchObject([
      { outcome: 'untestable', stage: 'source-build' },
      { outcome: 'untestable', stage: 'run' },
    ]);
  });

  test('a TAP report on standard output, whatever the exit code', async () => {
    const check =
      'echo 1..2; echo "not ok 1 - always"; if grep -q P ready; then echo "ok 2 - value"; else echo "not ok 2 - value"; fi';
    const { repository, commits } = staged('PFF', check, 'report: TAP');
    expect(await answerIn(repository)).toMatchObject({
      ...culprit(commits[1]),
      tests: [{ name: 'value' }],
      exitCodeOnly: false,
    });
  });

  test('JUnit reports found by a glob', async () => {
    const check = `mkdir -p out; grep -q P ready || failure='<failure message="got &quot;F&quot;"/>'
echo "<testsuite name='s'><testcase classname='a.B' name='value'>$failure</testcase></testsuite>" > out/TEST-1.xml`;
    const { repository, commits } = staged('PFF', check, 'report-path: out/*.xml');
    expect(await answerIn(repository)).toMatchObject({
      ...culprit(commits[1]),
      tests: [{ name: 'a.B > value' }],
      failure: 'got "F"',
    });
  });
});

describe('what replayed code can see', () => {
  const SECRETS = ['GITHUB_TOKEN', 'INPUT_TOKEN', 'ACTIONS_RUNTIME_TOKEN', 'GITHUB_ENV', 'DEPLOY_KEY'];
  afterEach(() => {
    for (const name of [...SECRETS, 'WANTED']) delete process.env[name];
  });

  test("no variable beyond the allow-list, and none of the clone's credentials", async () => {
    for (const name of [...SECRETS, 'WANTED']) process.env[name] = name === 'WANTED' ? 'yes' : 'hush-hush';
    const { repository, commits } = unfixedHistory('PF');
    repository.git('config', 'http.extraheader', 'hush-hush');
    repository.git('remote', 'add', 'origin', 'https://user:hush-hush@localhost/repo.git');
    const body = `const seen = JSON.stringify(process.env) + require('node:child_process').execSync('git config --list');
  assert.ok(!seen.includes('hush-hush') && process.env.WANTED === 'yes');
  assert.strictEqual(lib.add(2, 3), 5);`;
    repository.commit('Fix', { ...FIX, 'test/add.test.js': nodeTest(body), [CONFIG]: 'env: WANTED' });
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test("the configuration cannot ask for the runner's variables", async () => {
    const { repository } = linearHistory('PF');
    await expect(hunt({ repo: repository.path, config: { env: 'input_token' } })).rejects.toThrow(
      /never reaches/,
    );
  });
});

test('a snapshot equals a checkout, export-ignore and line endings included', async () => {
  const repository = new TestRepository();
  const files = {
    'package.json': MANIFEST,
    '.gitattributes': 'src export-ignore\n*.txt text eol=crlf\n',
    'a.txt': 'a\n',
  };
  repository.commit('Start', { ...files, 'src/add.js': SOURCES.P });
  const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
  const body =
    "assert.strictEqual(require('node:fs').readFileSync('a.txt', 'utf8'), 'a\\r\\n'); assert.strictEqual(lib.add(2, 3), 5);";
  repository.commit('Fix', { ...FIX, 'test/add.test.js': nodeTest(body) });
  expect(await answerIn(repository)).toMatchObject(culprit(bug));
});

test('output without end is kept within bounds', async () => {
  const { repository } = unfixedHistory('PF');
  const loud = nodeTest("console.log('x'.repeat(5e6)); assert.strictEqual(lib.add(2, 3), 5);");
  repository.commit('Fix', { ...FIX, 'test/add.test.js': loud });
  const result = await huntIn(repository);
  expect(result.findings[0]!.verdict).toBe('culprit');
  expect(JSON.stringify(result).length).toBeLessThan(50_000);
});
