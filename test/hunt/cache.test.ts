import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import * as z from 'zod';
import type { HuntResult } from '../../src/model/result.js';
import { DiskCache } from '../../src/process/disk-cache.js';
import { firstfail, firstfailJson } from '../cli/run-cli.js';
import { culprit, huntIn } from '../support/answers.js';
import { FIX, linearHistory, SOURCES } from '../support/history.js';
import { startRegistry } from '../support/registry.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { SHELL, shellHistory } from '../support/shell-history.js';

const made = ({ probes }: HuntResult) => probes.filter(({ cached }) => !cached);
const filesOf = (kind: string) => {
  const folder = join(process.env.FIRSTFAIL_CACHE_DIR!, kind);
  return readdirSync(folder).map((name) => join(folder, name));
};

describe('a second push', () => {
  test('runs only the fix, and with only prose changed nothing at all', async () => {
    const { repository, commits } = linearHistory('PPPFFF');
    const base = commits.at(-1);
    const first = await huntIn(repository, { base });
    expect(made(first)).toEqual(first.probes);

    const head = repository.commit('Tidy', { 'src/add.js': `${SOURCES.P}// Tidy.\n` });
    const second = await huntIn(repository, { base });
    expect(second.findings).toMatchObject([culprit(commits[3])]);
    expect(made(second).map(({ commit }) => commit)).toEqual([head, head, head]);
    expect(second.probes.filter(({ commit }) => commit === head)).toHaveLength(3);

    repository.commit('Document', { 'README.md': 'Adds.\n' });
    const third = await huntIn(repository, { base });
    expect(third.findings).toMatchObject([culprit(commits[3])]);
    expect(made(third)).toEqual([]);
  });

  test('that edits other lines, with another history, still runs only the fix', async () => {
    const repository = new TestRepository();
    const commits = [...'PPPPPPPPFFFFFF'].map((state, index) =>
      repository.commit(`Change ${index}`, {
        state,
        'src/early.js': [1, 2, 3, 4, 5].map((last) => `// ${last}: ${Math.min(index, last)}\n`).join(''),
        'src/revision.js': `// ${index}\n`,
      }),
    );
    const options = { base: commits.at(-1), config: SHELL };
    repository.commit('Fix', { state: 'P', 'test/state.sh': 'grep -q P state\n' });
    await huntIn(repository, options);

    const head = repository.commit('Tidy', { 'src/early.js': '// Tidy.\n' });
    const second = await huntIn(repository, options);
    expect(second.findings).toMatchObject([culprit(commits[8])]);
    expect(new Set(made(second).map(({ commit }) => commit))).toEqual(new Set([head]));
  });

  test('that no longer fixes the bug is not taken for a fix', async () => {
    const { repository, commits } = linearHistory('PF');
    await huntIn(repository, { base: commits[1] });
    repository.commit('Undo', { 'src/add.js': SOURCES.F });
    const { findings } = await huntIn(repository, { base: commits[1] });
    expect(findings).toMatchObject([{ fixVerified: false }]);
  });

  test('installs nothing anew, unless the kept archive is damaged', async () => {
    const registry = await startRegistry('@sample/math', [
      { version: '1.0.0', published: '2025-01-01', source: SOURCES.P },
    ]);
    const repository = new TestRepository();
    repository.commit('Start', {
      '.npmrc': `@sample:registry=${registry.url}\n`,
      'package.json': JSON.stringify({ dependencies: { '@sample/math': '1.0.0' } }),
      'src/add.js': "module.exports = require('@sample/math');\n",
    });
    const base = repository.commit('Break', { 'src/add.js': SOURCES.F });
    const push = async (note: string) => {
      repository.commit(note, {
        ...FIX,
        'src/add.js': `module.exports = require('@sample/math'); // ${note}\n`,
      });
      const result = await huntIn(repository, { base });
      expect(result.findings).toMatchObject([culprit(base)]);
      return made(result)[0]!.stages.find(({ stage }) => stage === 'install')!.log;
    };
    try {
      expect(await push('First')).toContain('npm install');
      expect(await push('Second')).toContain('Reused');
      for (const path of filesOf('installs-1').filter((file) => !file.endsWith('.json')))
        writeFileSync(path, readFileSync(path, 'latin1').replace('a + b', 'a - b'), 'latin1');
      expect(await push('Third')).toContain('npm install');
    } finally {
      registry.close();
    }
  });
});

test('nothing is reused after a change of test, manifest, fixup, command, variable or program', async () => {
  const { repository, commits } = shellHistory('PPF');
  const tools = temporaryFolder();
  const writeTool = (text: string) =>
    writeFileSync(join(tools, 'prepare'), `#!/bin/sh\n${text}`, { mode: 0o755 });
  writeTool('');
  repository.commit('Add a fixup', { 'fixup.sh': 'true\n' });
  const env = { PATH: tools + delimiter + process.env.PATH, MODE: 'one' };
  let build = 'prepare';
  const cachedRuns = async () => {
    const flags = ['--test-command', SHELL.test, '--build', build, '--fixup', 'fixup.sh', '--env', 'MODE'];
    const args = ['find', '--repo', repository.path, '--base', commits[2]!, ...flags, '--json'];
    const { findings, probes } = JSON.parse((await firstfail(args, { env })).stdout);
    expect(findings).toMatchObject([culprit(commits[2])]);
    return probes.filter(({ cached }: any) => cached).length;
  };
  await cachedRuns();
  expect(await cachedRuns()).toBeGreaterThan(0);
  for (const change of [
    () => repository.commit('Test', { 'test/state.sh': 'grep -q P state # Edited.\n' }),
    () => repository.commit('Manifest', { 'package.json': '{}' }),
    () => repository.commit('Fixup', { 'fixup.sh': 'true # Edited.\n' }),
    () => (build = 'prepare again'),
    () => (env.MODE = 'two'),
    () => writeTool('true'),
  ]) {
    change();
    expect([`${change}`, await cachedRuns()]).toEqual([`${change}`, 0]);
  }
});

test('a killed run resumes, and its culprit is confirmed by new runs', async () => {
  const marks = temporaryFolder();
  // The second snapshot of the culprit is its confirmation.
  const { repository, commits } = shellHistory(
    'PPPPFFFF',
    `if [ "$(cat revision)" = 4 ] && ! mkdir ${marks}/searched && mkdir ${marks}/confirming; then
      echo $$ > ${marks}/id; exec sleep 60
    fi`,
  );
  const args = ['find', '--repo', repository.path, '--test-command', SHELL.test, '--jobs', '1'];
  const child = firstfail(args, { env: { TMPDIR: temporaryFolder() } });
  const idOfTest = () =>
    existsSync(join(marks, 'id')) ? Number(readFileSync(join(marks, 'id'), 'utf8')) : 0;
  while (!idOfTest()) await sleep(20);
  child.kill('SIGKILL');
  process.kill(idOfTest());
  await child;

  const { stdout } = await firstfail([...args, '--json'], { env: { TMPDIR: temporaryFolder() } });
  const result = JSON.parse(stdout);
  expect(result.findings).toMatchObject([culprit(commits[4])]);
  expect(made(result).map(({ purpose, commit }) => [purpose, commits.indexOf(commit)])).toEqual([
    ...[4, 4, 3, 3].map((position) => ['confirm', position]),
    ['patch', 4],
  ]);
});

test('kept results that are no longer true give way to the confirmation', async () => {
  const switched = join(temporaryFolder(), 'switched');
  const { repository, commits } = shellHistory(
    'PPPPFFFF',
    `[ -e ${switched} ] && [ "$(cat revision)" -lt 6 ] && exit 0`,
  );
  const stopper = new AbortController();
  await huntIn(repository, {
    config: SHELL,
    signal: stopper.signal,
    onEvent: (event) => event.type === 'probe-started' && event.purpose === 'confirm' && stopper.abort(),
  });
  writeFileSync(switched, '');
  expect((await huntIn(repository, { config: SHELL })).findings).toMatchObject([culprit(commits[6])]);
  expect((await huntIn(repository, { config: SHELL })).findings).toMatchObject([culprit(commits[6])]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, 40)],
  ['altered', (text: string) => text.replaceAll('"passed"', '"not-run","stage":"run","cause":"x"')],
  ["given another's content", (_text: string, other: string) => other],
])('entries that are %s count as absent', async (_damage, damage) => {
  const { repository, commits } = shellHistory('PPFF');
  await huntIn(repository, { config: SHELL });
  const texts = filesOf('results-1').map((path) => readFileSync(path, 'utf8'));
  for (const [index, path] of filesOf('results-1').entries())
    writeFileSync(path, damage(texts[index]!, texts.at(index - 1)!));
  const result = await huntIn(repository, { config: SHELL });
  expect(result.findings).toMatchObject([culprit(commits[2])]);
  expect(result.probes.filter(({ cached, outcome }) => cached && outcome !== 'fail')).toEqual([]);
  expect(made(await huntIn(repository, { config: SHELL }))).toEqual([]);
});

test('two runs at once both answer, and leave a whole cache', async () => {
  const { repository, commits } = shellHistory('PPPFFF');
  const find = () => firstfailJson('find', '--repo', repository.path, '--test-command', SHELL.test);
  for (const { findings } of await Promise.all([find(), find()]))
    expect(findings).toMatchObject([culprit(commits[3])]);
  expect(made(await find())).toEqual([]);
});

test('an install that failed is tried again', async () => {
  const outage = join(temporaryFolder(), 'outage');
  writeFileSync(outage, '');
  const { repository, commits } = shellHistory('PFF');
  const config = { ...SHELL, install: `[ "$(cat revision)" != 0 ] || [ ! -e ${outage} ]` };
  expect((await huntIn(repository, { config })).findings).toMatchObject([{ verdict: 'at-least-since' }]);
  rmSync(outage);
  expect((await huntIn(repository, { config })).findings).toMatchObject([culprit(commits[1])]);
});

test('--no-cache writes nothing, and a cache that cannot be written stops nothing', async () => {
  const { repository, commits } = shellHistory('PF');
  const args = ['find', '--repo', repository.path, '--test-command', SHELL.test];
  await firstfailJson(...args, '--no-cache');
  expect(readdirSync(process.env.FIRSTFAIL_CACHE_DIR!)).toEqual([]);
  const { stdout } = await firstfail([...args, '--json'], {
    env: { FIRSTFAIL_CACHE_DIR: join(repository.path, 'state') },
  });
  expect(JSON.parse(stdout).findings).toMatchObject([culprit(commits[1])]);
});

test('the oldest entries go when the cache is full, and old ones expire', async () => {
  const cache = new DiskCache('sample-1', { bytes: 3 * 4096, days: 7 });
  const ages = [8, 4, 3, 2, 1];
  for (const age of ages) {
    const earlier = age === 8 ? [] : filesOf('sample-1');
    await cache.write(age, age);
    const time = Date.now() / 1000 - age * 86_400;
    utimesSync(filesOf('sample-1').find((path) => !earlier.includes(path))!, time, time);
  }
  const kept = () => Promise.all(ages.map((age) => cache.read(age, z.number())));
  expect(await kept()).toEqual([undefined, 4, 3, 2, 1]);
  await cache.trim();
  expect(await kept()).toEqual([undefined, undefined, 3, 2, 1]);
  expect(filesOf('sample-1')).toHaveLength(3);
});
