import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { culprit, huntIn } from '../support/answers.js';
import { FIX, SOURCES, unfixedHistory } from '../support/history.js';
import { onPath, testWith } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

/** A folder with a Node that calls itself 90, and sets IS_NEWER. */
function newerNode() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'bin'));
  const wrapper = `#!/bin/sh\n[ "$1" = --version ] && echo v90.0.0 && exit\nIS_NEWER=1 exec '${process.execPath}' "$@"\n`;
  writeFileSync(join(folder, 'bin/node'), wrapper, { mode: 0o755 });
  return folder;
}

testWith('micromamba')('a Node that old commits need is downloaded, unless that is forbidden', async () => {
  const repository = new TestRepository();
  const onlyOnOldNode =
    "if (parseInt(process.versions.node) > 14) throw new Error('This Node is too new.');\n";
  repository.commit('Start', {
    'package.json': JSON.stringify({
      name: 'sample',
      scripts: { test: 'tape test/*.js' },
      devDependencies: { tape: '4.17.0' },
    }),
    '.nvmrc': '14\n',
    'src/add.js': onlyOnOldNode + SOURCES.P,
  });
  const bug = repository.commit('Break', { 'src/add.js': onlyOnOldNode + SOURCES.F });
  const upgrade = repository.commit('Upgrade', { 'src/add.js': SOURCES.F, '.nvmrc': null });
  repository.commit('Fix', {
    'src/add.js': SOURCES.P,
    'test/add.js':
      "const { add } = require('../src/add.js');\nrequire('tape')('adds', (t) => { t.equal(add(2, 3), 5); t.end(); });\n",
  });

  const forbidden = await huntIn(repository, { config: { 'download-toolchains': false } });
  expect(forbidden.findings).toMatchObject([{ verdict: 'at-least-since', commits: [upgrade] }]);
  expect(forbidden.notes).toEqual([
    expect.stringMatching(/^Node 14 may let the test run.*`download-toolchains` is off/),
  ]);

  const { findings, notes } = await huntIn(repository);
  expect(findings).toMatchObject([culprit(bug)]);
  expect(findings[0]!.alterations).toContain('Ran on Node 14.');
  expect(notes).toEqual(['Downloaded Node 14, and hunted again.']);
});

test("a fix that fails on this Node asks for the oldest one that the project's workflow tests", async () => {
  const { repository } = unfixedHistory('PF');
  const fix = repository.commit('Fix', {
    ...FIX,
    'src/add.js': `Promise.ofTheFuture();\n${SOURCES.P}`,
    '.github/workflows/ci.yml': `on: pull_request
jobs:
  lint:
    steps:
      - { uses: actions/setup-node@v6, with: { node-version: 12 } }
  test:
    strategy: { matrix: { node: [92, 90.x, lts/*] } }
    steps:
      - { uses: actions/setup-node@v6, with: { node-version: '\${{ matrix.node }}' } }
`,
  });
  const { notes } = await huntIn(repository, { fix, config: { 'download-toolchains': false } });
  expect(notes).toContainEqual(expect.stringMatching(/^Node 90 may let the test run/));
});

test('the Node that a fix asks for is downloaded as soon as its test does not load', async () => {
  const installers = temporaryFolder();
  // It stands for a download that brings Node 90.
  const installer = `#!/bin/sh
for word; do case $word in */env) mkdir -p "$word/bin" && cp '${newerNode()}/bin/node' "$word/bin";; esac; done\n`;
  writeFileSync(join(installers, 'micromamba'), installer, { mode: 0o755 });
  const { repository, commits } = unfixedHistory('PF');
  const fix = repository.commit('Fix', {
    ...FIX,
    '.nvmrc': '90\n',
    'src/add.js': `if (!process.env.IS_NEWER) throw new Error('This Node is too old.');\n${SOURCES.P}`,
  });
  const events = [];
  const { findings, notes } = await huntIn(repository, {
    fix,
    config: { cache: false, env: `PATH=${installers}:${process.env.PATH}` },
    onEvent: (event) => events.push(event.text ?? event.type),
  });
  expect(findings).toMatchObject([culprit(commits[1])]);
  expect(notes).toContain('Downloaded Node 90, and hunted again.');
  // The changed test and then its whole file were tried, and no larger install.
  const before = events.slice(0, events.indexOf('Downloading Node 90'));
  expect(before.filter((type) => type === 'probe-finished')).toHaveLength(2);
});

test('a fix that needs a newer Node than the default is hunted on one that is installed', async () => {
  const toolchains = newerNode();
  const { repository, commits } = unfixedHistory('PF');
  const fix = repository.commit('Fix', {
    ...FIX,
    '.nvmrc': '90\n',
    'src/add.js': SOURCES.P.replace('a + b', 'a + b * process.env.IS_NEWER'),
  });
  const { findings, notes } = await huntIn(repository, { fix, config: { toolchains } });
  expect(findings).toMatchObject([culprit(commits[1])]);
  expect(notes).toContain('Used Node 90, because the default is older than the project asks for.');
});

testWith('go', 'micromamba')(
  "the Go of an old commit's day is downloaded, although the fix needs a newer one",
  async () => {
    const half = (body: string) => ({ 'half.go': `package calc\nfunc Half(n int) int { return ${body} }\n` });
    const repository = new TestRepository();
    repository.commit('Start', {
      'go.mod': 'module example.com/calc\n\ngo 1.21\n',
      'tripwire.go': '//go:build go1.25\n\npackage calc\n\nvar _ [-1]int\n',
      ...half('n / 2'),
    });
    const bug = repository.commit('Shift', half('n >> 1'));
    repository.commit('Upgrade', { 'tripwire.go': null, 'go.mod': 'module example.com/calc\n\ngo 1.25\n' });
    repository.commit('Fix', {
      ...half('n / 2'),
      'half_test.go':
        'package calc\nimport "testing"\nfunc TestHalf(t *testing.T) { if Half(-3) != -1 { t.Fail() } }\n',
    });
    const { findings, notes } = await huntIn(repository, { config: { jobs: 1 } });
    expect(findings).toMatchObject([culprit(bug)]);
    expect(findings[0]!.alterations).toContain('Built with Go 1.24.');
    expect(notes).toEqual(['Downloaded Go 1.24, and hunted again.']);
  },
);

testWith('go')('a commit is not blamed for being the first of the day of a newer Go', async () => {
  const toolchains = temporaryFolder();
  for (const minor of [24, 25]) {
    const wrapper = `#!/bin/sh
[ "$1" = version ] && echo go version go1.${minor}.0 && exit
GOFLAGS=-tags=older,is${minor} exec '${onPath('go')}' "$@"\n`;
    mkdirSync(join(toolchains, `${minor}/bin`), { recursive: true });
    writeFileSync(join(toolchains, `${minor}/bin/go`), wrapper, { mode: 0o755 });
  }
  const only = (tag: string, code: string) => `//go:build ${tag}\n\npackage calc\n\n${code}\n`;
  const repository = new TestRepository();
  repository.commit('Start', {
    'go.mod': 'module example.com/calc\n\ngo 1.21\n',
    'tripwire.go': only('!older', 'var _ [-1]int'),
    'a.go': only('is24', 'func Half(n int) int { return n / 2 }'),
    'b.go': only('!is24', 'func Half(n int) int { return n >> 1 }'),
  });
  repository.day += 100;
  repository.commit('Work', { 'c.go': 'package calc\n' });
  repository.commit('Fix', {
    'b.go': only('!is24', 'func Half(n int) int { return n / 2 }'),
    'half_test.go':
      'package calc\nimport "testing"\nfunc TestHalf(t *testing.T) { if Half(-3) != -1 { t.Fail() } }\n',
  });
  const { findings } = await huntIn(repository, { config: { jobs: 1, toolchains } });
  expect(findings).toMatchObject([
    { verdict: 'at-least-since', reason: expect.stringContaining('another toolchain') },
  ]);
});

testWith('go')('no other Go is asked for when the code builds', async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'go.mod': 'module example.com/calc\n\ngo 1.21\n',
    'calc.go': 'package calc\n',
  });
  const fix = repository.commit('Fix', {
    'calc.go': 'package calc\n\nconst One = 1\n',
    'calc_test.go': 'package calc\nimport "testing"\nfunc TestOne(t *testing.T) { t.Fail() }\n',
  });
  const { findings, notes } = await huntIn(repository, { fix, config: { 'download-toolchains': false } });
  expect(findings).toMatchObject([{ verdict: 'unusable' }]);
  expect(notes.join()).not.toContain('may let the test run');
});
