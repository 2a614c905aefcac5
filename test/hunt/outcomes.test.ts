import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { FIX, MANIFEST, nodeTest, SOURCES } from '../support/history.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

const { P, F } = SOURCES;

/** One commit for each version of `src/add.js`, then the fix. */
function historyOf(sources: string[], fix: Files = FIX) {
  const repository = new TestRepository();
  const commits = sources.map((source, index) =>
    repository.commit(`Change ${index}`, {
      'package.json': MANIFEST,
      'src/add.js': source,
      revision: `${index}`,
    }),
  );
  repository.commit('Fix', fix);
  return { repository, commits };
}

describe('exit 0 with no test run is not a pass', () => {
  test('code that exits the process', async () => {
    const { repository, commits } = historyOf([P, 'process.exit(0);\n', F]);
    const { verdict, commits: named } = await answerIn(repository);
    expect([verdict, named.toSorted()]).toEqual(['candidates', commits.slice(1).sort()]);
  });

  test('a skip', async () => {
    const skipping = nodeTest('assert.strictEqual(lib.add(2, 3), 5);').replace(
      'async',
      '{ skip: lib.old }, async',
    );
    const { repository, commits } = historyOf([`${P}exports.old = true;`, F], {
      ...FIX,
      'test/add.test.js': skipping,
    });
    const finding = await answerIn(repository);
    expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [commits[1]] });
    expect(finding.reason).toContain('skipped');
  });
});

describe('flakiness', () => {
  /** Source that is wrong on the runs whose number, counted across snapshots, satisfies `when`. */
  function wrongOnRuns(when: string) {
    const counter = JSON.stringify(join(temporaryFolder(), 'runs'));
    return `const fs = require('node:fs');
fs.appendFileSync(${counter}, '.');
const run = fs.statSync(${counter}).size;
exports.add = (a, b) => (${when} ? a - b : a + b);\n`;
  }

  test('one stray failure at a good commit is outvoted', async () => {
    const stray = wrongOnRuns('run === 1');
    const { repository, commits } = historyOf([P, stray, stray, F, F]);
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(commits[3])]);
    expect(probes.some(({ commit, outcome }) => outcome === 'fail' && commits.indexOf(commit) < 3)).toBe(
      true,
    );
  });

  test('a bug that shows three times in ten is settled by repeats', async () => {
    const rare = wrongOnRuns('[2, 5, 9].includes(run % 10)');
    const { repository, commits } = historyOf([P, P, rare, rare]);
    expect(await answerIn(repository)).toMatchObject(culprit(commits[2]));
  });

  test('a test that fails at random at the fix too is flaky', async () => {
    const unsteady = wrongOnRuns('run % 2 === 0');
    const { repository } = historyOf([P, F], { ...FIX, 'src/add.js': unsteady });
    expect(await answerIn(repository)).toMatchObject({ verdict: 'flaky', commits: [] });
  });
});

describe('hangs', () => {
  const config = { 'stage-time-limit': '3s' };
  const isAlive = (id: string) =>
    existsSync(`/proc/${id}`) && !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${id}/stat`, 'utf8'));

  test('a hang is the bug when the base hangs, and no process survives it', async () => {
    const ids = join(temporaryFolder(), 'ids');
    const hang = `exports.add = () => {
  const daemon = require('node:child_process').spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
  require('node:fs').appendFileSync(${JSON.stringify(ids)}, process.pid + ' ' + daemon.pid + ' ');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
};\n`;
    const { repository, commits } = historyOf([P, hang]);
    expect(await answerIn(repository, { config })).toMatchObject(culprit(commits[1]));
    const started = readFileSync(ids, 'utf8').trim().split(' ');
    expect(started.length).toBeGreaterThan(2);
    expect(started.filter(isAlive)).toEqual([]);
  });

  test('a slow pass that the search took for the hang is not blamed', async () => {
    const waiting = (milliseconds: number) =>
      `exports.add = (a, b) => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${milliseconds}), a + b);\n`;
    const { repository, commits } = historyOf([P, waiting(3100), waiting(600_000)]);
    expect(await answerIn(repository, { config: { 'stage-time-limit': '6s' } })).toMatchObject(
      culprit(commits[2]),
    );
  });

  test('a hang is untestable when the base does not hang', async () => {
    const { repository, commits } = historyOf(
      [P, 'setInterval(() => {}, 99); exports.add = () => new Promise(() => {});', F],
      {
        ...FIX,
        'test/add.test.js': nodeTest('assert.strictEqual(await lib.add(2, 3), 5);'),
      },
    );
    const { findings, probes } = await huntIn(repository, { config });
    expect(findings[0]).toMatchObject({
      verdict: 'candidates',
      commits: expect.arrayContaining(commits.slice(1)),
    });
    expect(probes.find(({ commit }) => commit === commits[1])).toMatchObject({
      outcome: 'untestable',
      stage: 'run',
    });
  });
});

describe('telling failures apart', () => {
  const throwing = (message: string, padding = '') =>
    `${padding}exports.add = (a, b) => {\n  if (a < b) throw new Error(${message});\n  return a + b;\n};\n`;

  test('paths, line numbers and addresses do not make a different failure', async () => {
    const noisy =
      "'bad at ' + __filename + ':' + LINE + ' 0x' + Date.now().toString(16) + new Error().stack.slice(5)";
    const sources = [P, throwing(noisy.replace('LINE', '2')), throwing(noisy.replace('LINE', '4'), '\n\n')];
    const { repository, commits } = historyOf(sources);
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(commits[1])]);
    expect(probes.map(({ outcome }) => outcome)).not.toContain('fail-differently');
  });

  test('nor does a reworded message', async () => {
    const { repository, commits } = historyOf([
      P,
      throwing("'out of order'"),
      throwing("'the larger must come first'"),
    ]);
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  const guarded = (wrong: number) =>
    `const WRONG = ${wrong};\n\n\n\nexports.add = (a, b) => {\n  if (a < b) return WRONG;\n  return a + b;\n};\n`;
  const cure = { ...FIX, 'src/add.js': guarded(1).replace('  if (a < b) return WRONG;\n', '') };

  test("a symptom that drifted is the same bug when the fix's patch cures it", async () => {
    const { repository, commits } = historyOf([P, guarded(0), guarded(1)], cure);
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(commits[1])]);
    expect(probes).toContainEqual(
      expect.objectContaining({ purpose: 'patch', commit: commits[1], outcome: 'pass' }),
    );
  });

  test('the patch follows its file to where it was then', async () => {
    const { repository } = historyOf([P], { 'note.txt': '' });
    const moved = (source: string) => `// Adds two numbers, and says so when one is out of range.\n${source}`;
    const front = (path: string) => `module.exports = require('${path}');\n`;
    repository.commit('Split', { 'src/add.js': front('./old.js'), 'src/old.js': moved(P) });
    const bug = repository.commit('Bug', { 'src/old.js': moved(guarded(0)) });
    repository.commit('Move', {
      'src/add.js': front('./new.js'),
      'src/old.js': null,
      'src/new.js': moved(guarded(1)),
    });
    repository.commit('Fix', {
      ...cure,
      'src/add.js': front('./new.js'),
      'src/new.js': moved(cure['src/add.js']!),
    });
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });

  test('the same expected and actual values are the same failure, whatever is printed after them', async () => {
    const check = nodeTest(
      "if (lib.add(2, 3) !== 5) assert.fail('sum\\nExpected: 5\\nResult: ' + lib.add(2, 3) + '\\n' + lib.dump);",
    );
    const dump = (text: string) => `exports.dump = '${text}';\n`;
    const { repository, commits } = historyOf(
      [P + dump('old'), `exports.add = () => -1;\n${dump('old')}`, F + dump('new')],
      {
        'src/add.js': P + dump('new'),
        'test/add.test.js': check,
      },
    );
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('another fault that hides the boundary gives candidates, with both texts', async () => {
    const { repository, commits } = historyOf([P, SOURCES.X, SOURCES.X, F, F]);
    const finding = await answerIn(repository);
    expect(finding).toMatchObject({ verdict: 'candidates', commits: [commits[1], commits[3], commits[2]] });
    expect(finding.failure).toContain('-1 !== 5');
    expect(finding.reason).toContain('RangeError: not ready');
  });

  test('one message for every failure does not make the bug older than its code', async () => {
    const vague = nodeTest("if (lib.add?.(2, 3) !== 5) assert.fail('check failed');");
    const { repository, commits } = historyOf(['exports.other = true;\n', F], {
      ...FIX,
      'test/add.test.js': vague,
    });
    expect(await answerIn(repository)).toMatchObject({ verdict: 'born-with-feature', commits: [commits[1]] });
  });

  test('other tests in the file that fail in old commits are ignored', async () => {
    const file = `${nodeTest('assert.strictEqual(lib.half(4), 2);', 'halves')}test('adds', () => assert.strictEqual(lib.add(2, 3), 5));\n`;
    const half = 'exports.half = (n) => n / 2;\n';
    const { repository, commits } = historyOf([P, F, F + half], {
      'src/add.js': P + half,
      'test/add.test.js': file,
    });
    expect(await answerIn(repository)).toMatchObject({ ...culprit(commits[1]), tests: [{ name: 'adds' }] });
  });

  test('a parent that passes by ignoring a new option still makes a culprit', async () => {
    const withOption = (result: string) =>
      `exports.add = (a, b, options) => (options.exact ? ${result} : a + b);\n`;
    const { repository, commits } = historyOf([P, withOption('a - b')], {
      'src/add.js': withOption('b + a'),
      'test/add.test.js': nodeTest('assert.strictEqual(lib.add(2, 3, { exact: true }), 5);'),
    });
    expect(await answerIn(repository)).toMatchObject(culprit(commits[1]));
  });

  test('an API that the test merely uses is given to older commits, and is named', async () => {
    const helper = 'exports.parseNumber = (text) => Number.parseInt(text, 10);\n';
    const { repository, commits } = historyOf([F, F + helper, F + helper], {
      'src/add.js': P + helper,
      'test/add.test.js': nodeTest("assert.strictEqual(lib.add(lib.parseNumber('2'), 3), 5);"),
    });
    const finding = await answerIn(repository);
    expect(finding).toMatchObject({ verdict: 'since-first-commit', commits: [commits[0]] });
    expect(finding.alterations.join()).toContain('Added `parseNumber`');
  });
});
