import { existsSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, nodeTest, unfixedHistory } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';
import { SHELL, shellHistory } from '../support/shell-history.js';

const config = { jobs: 4 };
const PAUSE = 'await new Promise((resolve) => setTimeout(resolve, 150));';
const ADDS = 'assert.strictEqual(lib.add(2, 3), 5);';

function historyWithTest(states: string, body: string) {
  const { repository, commits } = unfixedHistory(states);
  repository.commit('Fix', {
    ...FIX,
    'test/add.test.js': nodeTest(`const fs = require('node:fs'); ${body}`),
  });
  return { repository, commits };
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

describe('tests that cannot run side by side', () => {
  test('because they share a port', async () => {
    const { repository, commits } = historyWithTest(
      'PPPFFF',
      `const server = require('node:net').createServer().listen(${await freePort()}, '127.0.0.1');
      await require('node:events').once(server, 'listening');
      ${PAUSE} server.close(); ${ADDS}`,
    );
    const { findings, probes } = await huntIn(repository, { config });
    expect(findings).toMatchObject([culprit(commits[3])]);
    expect(probes.map(({ outcome }) => outcome)).not.toContain('fail-differently');
  });

  test("because they share a file, and so take on each other's outcome", async () => {
    const file = JSON.stringify(join(temporaryFolder(), 'sum'));
    const { repository, commits } = historyWithTest(
      'PPPFFF',
      `fs.writeFileSync(${file}, String(lib.add(2, 3))); ${PAUSE}
      assert.strictEqual(fs.readFileSync(${file}, 'utf8'), '5');`,
    );
    expect(await answerIn(repository, { config })).toMatchObject(culprit(commits[3]));
  });

  test('because they give only an exit code', async () => {
    const lock = join(temporaryFolder(), 'lock');
    const { repository, commits } = shellHistory(
      'PPPFFF',
      `mkdir ${lock} || exit 1; sleep 0.05; rmdir ${lock}`,
    );
    const { findings, probes } = await huntIn(repository, { config: { ...config, ...SHELL } });
    expect(findings).toMatchObject([culprit(commits[3])]);
    expect(probes.filter(({ commit }) => commits.slice(0, 3).includes(commit))).not.toContainEqual(
      expect.objectContaining({ outcome: 'fail' }),
    );
  });
});

test('other tests overlap, but the last run of each confirmation is alone', async () => {
  const log = join(temporaryFolder(), 'log');
  const note = (mark: string) =>
    `fs.appendFileSync(${JSON.stringify(log)}, '${mark}' + require('../src/other.js').revision + ' ');`;
  const { repository } = historyWithTest(
    'PPFF',
    `${note('start')} ${PAUSE.repeat(3)} ${note('end')} ${ADDS}`,
  );
  await huntIn(repository, { config });
  const marks = readFileSync(log, 'utf8').trim().split(' ');
  expect(marks.join(' ')).toMatch(/start\d start\d/);
  const runningBefore = (end: number) =>
    marks.slice(0, end).reduce((count, mark) => count + (mark.startsWith('start') ? 1 : -1), 0);
  for (const revision of [1, 2]) {
    const last = marks.lastIndexOf(`start${revision}`);
    expect([runningBefore(last), marks[last + 1]]).toEqual([0, `end${revision}`]);
  }
});

test('spare jobs build ahead, are cancelled when useless, and leave the search as it was', async () => {
  const built = join(temporaryFolder(), 'built');
  const { repository, commits } = shellHistory(`${'P'.repeat(9)}${'F'.repeat(7)}`);
  const searched = async (jobs: number, build: string) => {
    const { findings, probes } = await huntIn(repository, {
      config: { ...SHELL, jobs, build },
    });
    expect(findings).toMatchObject([culprit(commits[9])]);
    return probes.map(({ commit }) => commits.indexOf(commit)).filter((position) => position >= 0);
  };
  const alone = await searched(1, 'true');
  const hangs = `case $(cat revision) in ${alone.join('|')}) sleep 0.1;; *) echo $$ >> ${built}; exec sleep 600;; esac`;
  expect((await searched(3, hangs)).toSorted()).toEqual(alone.toSorted());
  const ids = readFileSync(built, 'utf8').trim().split('\n');
  expect(ids.filter((id) => existsSync(`/proc/${id}`))).toEqual([]);
});

describe('the controls at the fix are built while the base first runs', () => {
  test('and with a named test, the first runs count among the three at each', async () => {
    const { repository, commits } = historyWithTest('PFF', ADDS);
    const tests = [{ file: 'test/add.test.js', name: 'adds' }];
    const { findings, probes, fix, base } = await huntIn(repository, { config, tests });
    expect(findings).toMatchObject([culprit(commits[1])]);
    const outcomesAt = (id: string) =>
      probes.filter(({ commit }) => commit === id).map(({ outcome }) => outcome);
    expect(outcomesAt(base)).toEqual(['fail', 'fail', 'fail']);
    expect(outcomesAt(fix)).toEqual(['pass', 'pass', 'pass']);
  });

  test('and begun again when only some of the new tests show the bug', async () => {
    const { repository, commits } = unfixedHistory('PFF');
    repository.commit('Fix', {
      ...FIX,
      'test/add.test.js': `${nodeTest(ADDS)}test('adds nothing', () => assert.strictEqual(lib.add(2, 0), 2));\n`,
    });
    const { findings, probes, fix } = await huntIn(repository, { config });
    expect(findings).toMatchObject([{ ...culprit(commits[1]), tests: [{ name: 'adds' }] }]);
    const namesAtFix = probes
      .filter(({ commit }) => commit === fix)
      .map(({ tests }) => tests.map(({ name }) => name));
    expect(namesAtFix).toEqual([['adds'], ['adds'], ['adds']]);
  });
});
