import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findFix } from '../../src/hunt/hunt.js';
import { resultSchema } from '../../src/model/result.js';
import { exitSignature } from '../../src/verdict/exit-signature.js';
import { sameFailure } from '../../src/verdict/signature.js';
import { firstfail, firstfailJson } from '../cli/run-cli.js';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { MANIFEST, SOURCES, unfixedHistory } from '../support/history.js';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

const script = {
  path: 'repro.js',
  text: "require('assert').strictEqual(require('sample/src/add.js').add(2, 3), 5);\n",
};
const STATE = { path: 'repro.sh', text: 'grep -q P state\n' };

function states(history: string, repository = new TestRepository()) {
  const commits = [...history].map((state, index) =>
    repository.commit(`Change ${index}`, { state, revision: `${index}` }),
  );
  return { repository, commits };
}

describe('find with a script', () => {
  test('takes a file from outside the repository, as Windows saved it, and speaks of no fix', async () => {
    const { repository, commits } = unfixedHistory('XPFF');
    const path = join(temporaryFolder(), 'Repro.JS');
    writeFileSync(path, `\uFEFF${script.text.replace('\n', '\r\n')}`);
    const { stdout, exitCode } = await firstfail(['find', '--repo', repository.path, '--script', path]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain(`The bug was introduced by ${commits[2]!.slice(0, 8)}.`);
    expect(stdout).toContain('It has been there for 1 day');
    expect(stdout).not.toMatch(/like the fix|It lived|at the fix|working tree|^ {2}base /m);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('reads a bare carriage return as the end of a line', async () => {
    const { repository, commits } = states('PF');
    const finding = await answerIn(repository, { script: { ...STATE, text: '# Old\rgrep -q P state\r' } });
    expect(finding).toMatchObject({ verdict: 'culprit', commits: [commits[1]] });
  });

  test('does not take an older crash for the bug', async () => {
    const { repository, commits } = unfixedHistory('PXF');
    const finding = await answerIn(repository, { script });
    expect(finding.verdict).toBe('candidates');
    expect(finding.commits).toContain(commits[2]);
  });

  test('names no commit when the script never succeeds, or succeeds now', async () => {
    expect(await answerIn(states('FF').repository, { script: STATE })).toMatchObject({
      verdict: 'unusable',
      commits: [],
    });
    expect(await answerIn(states('FP').repository, { script: STATE })).toMatchObject({
      verdict: 'not-reproduced',
      commits: [],
    });
  });

  test('verifies the good and the bad revision', async () => {
    const { repository, commits } = states('PPFFP');
    const hunt = (good: number, bad: number) =>
      huntIn(repository, { script: STATE, good: commits[good], bad: commits[bad] });
    expect(await hunt(0, 3)).toMatchObject({ findings: [culprit(commits[2])], notes: [] });
    expect(await hunt(2, 3)).toMatchObject({
      findings: [culprit(commits[2])],
      notes: [expect.stringContaining('has the bug too')],
    });
    expect((await hunt(0, 1)).findings).toMatchObject([{ verdict: 'not-reproduced' }]);
    await expect(hunt(4, 3)).rejects.toThrow(/not older.*firstfail fixed/);
  });

  const language = (name: string, tool: string, files: (sign: string) => Files, path: string, text: string) =>
    testWith(tool)(`in ${name} imports the project by its name`, async () => {
      const repository = new TestRepository();
      const commits = ['+', '-'].map((sign) => repository.commit(`Use ${sign}`, files(sign)));
      const finding = await answerIn(repository, { script: { path, text } });
      expect(finding).toMatchObject({
        ...culprit(commits[1]),
        failure: expect.stringContaining('wrong sum'),
      });
    });
  language(
    'Python',
    'python3',
    (sign) => ({
      'pyproject.toml': '[project]\nname = "calc"\nversion = "1"\n',
      'src/calc/__init__.py': `def add(a, b):\n    return a ${sign} b\n`,
    }),
    'calc',
    '#!/usr/bin/env python3\nimport calc\nassert calc.add(2, 3) == 5, "wrong sum"\n',
  );
  language(
    'Go',
    'go',
    (sign) => ({
      'go.mod': 'module example.com/calc\n\ngo 1.20\n',
      'calc.go': `package calc\n\nfunc Add(a, b int) int { return a ${sign} b }\n`,
    }),
    'main.go',
    'package main\n\nimport "example.com/calc"\n\nfunc main() {\n\tif calc.Add(2, 3) != 5 {\n\t\tpanic("wrong sum")\n\t}\n}\n',
  );
  testWith('go')("in Go shows the script's own output alone", async () => {
    const repository = new TestRepository();
    for (const code of [0, 1])
      repository.commit(`Use ${code}`, {
        'go.mod': 'module example.com/calc\n\ngo 1.20\n',
        'calc.go': `package calc\n\nconst Code = ${code}\n`,
      });
    const text =
      'package main\n\nimport (\n\t"os"\n\n\t"example.com/calc"\n)\n\nfunc main() {\n\tprintln("done")\n\tos.Exit(calc.Code)\n}\n';
    const { failure } = await answerIn(repository, { script: { path: 'main.go', text } });
    expect(failure).toBe('done\nExit code 1.');
  });
  language(
    'Rust',
    'cargo',
    (sign) => ({
      'Cargo.toml': '[package]\nname = "my-calc"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn add(a: i32, b: i32) -> i32 { a ${sign} b }\n`,
    }),
    'main.rs',
    'fn main() {\n    assert!(my_calc::add(2, 3) == 5, "wrong sum");\n}\n',
  );
  language(
    'Java',
    'javac',
    (sign) => ({
      'src/main/java/calc/Calc.java': `package calc;\npublic class Calc { public static int add(int a, int b) { return a ${sign} b; } }\n`,
    }),
    'repro.java',
    'import calc.Calc;\nclass Repro {\n  public static void main(String[] args) {\n    if (Calc.add(2, 3) != 5) throw new AssertionError("wrong sum");\n  }\n}\n',
  );
});

describe('a failure that only an exit code reports', () => {
  const signature = (exitCode: number, log: string) => exitSignature(exitCode, log, '/snapshot');

  test('is told by its ending and by the line that says why, never by a line of a pass', () => {
    const failed = signature(1, 'PASS: error handling\nFAIL: sum is 4 (12 ms)\nPASS: last\n');
    expect(failed.message).toBe('FAIL: sum is 4 (12 ms)\nExit code 1.');
    expect(sameFailure(failed, signature(1, 'version 2\nFAIL: sum is 4 (30 ms)\n'))).toBe(true);
    expect(sameFailure(failed, signature(1, 'FAIL: cannot parse\n'))).toBe(false);
    expect(sameFailure(signature(1, 'version 1'), signature(1, 'version 2'))).toBe(true);
    expect(signature(139, 'PASS: first\n').message).toBe('Segmentation fault.');
  });

  test('keeps a segmentation fault apart from a failed check', async () => {
    const { repository, commits } = states('PXF');
    repository.commit('Fix', {
      state: 'P',
      'test/state.sh': 'echo PASS\ngrep -q X state && kill -SEGV $$\ngrep -q P state\n',
    });
    const { probes } = await huntIn(repository, { config: { test: 'sh "$FIRSTFAIL_TEST_FILE"' } });
    const crashed = probes.find(({ commit, purpose }) => commit === commits[1] && purpose === 'search');
    expect(crashed?.tests).toMatchObject([{ outcome: 'fail-differently', message: 'Segmentation fault.' }]);
  });
});

describe('fixed', () => {
  test('names the fix of a test, its first release, and the branches that lack it', async () => {
    const { repository, commits } = unfixedHistory('FFPP');
    const body =
      "require('node:test')('adds', () => require('assert').equal(require('../src/add.js').add(2, 3), 5));\n";
    repository.commit('Test', { 'test/add.test.js': body });
    for (const [index, commit] of commits.entries()) repository.git('tag', `v1.${index}.0`, commit);
    repository.git('branch', '1.0.x', commits[0]!);
    repository.git('checkout', '-q', '-b', '1.1.x', commits[1]!);
    repository.git('cherry-pick', '-x', commits[2]!);
    repository.git('checkout', '-q', 'main');
    const result = await firstfailJson(
      'fixed',
      '--repo',
      repository.path,
      '--bad',
      'v1.0.0',
      '--test',
      'test/add.test.js',
    );
    expect(resultSchema.parse(result).findings).toMatchObject([
      {
        verdict: 'fixed-by',
        commits: [commits[2]],
        fixReach: { firstRelease: 'v1.2.0', branchesWithout: [{ name: '1.0.x' }] },
      },
    ]);
    expect(result.probes.filter(({ purpose }: any) => purpose === 'confirm')).toHaveLength(4);
  });

  test('is not misled by a branch that never had the bug, and follows one that had it', async () => {
    const { repository, commits } = states('PFF');
    repository.git('checkout', '-q', '-b', 'old', commits[0]!);
    repository.commit('Elsewhere', { other: '1' });
    repository.git('checkout', '-q', '-b', 'repair', commits[1]!);
    const fix = repository.commit('Repair', { state: 'P' });
    repository.commit('More', { more: '1' });
    repository.git('checkout', '-q', 'main');
    const merge = repository.merge('repair');
    repository.merge('old');
    const { findings } = await findFix({ repo: repository.path, bad: commits[2]!, script: STATE });
    expect(findings).toMatchObject([{ verdict: 'fixed-by', commits: [fix], mergedBy: merge }]);
  });

  test('gives candidates across another failure, and nothing unless both ends are as said', async () => {
    const repository = new TestRepository();
    const commits = [...'FXP'].map((state) =>
      repository.commit(state, { 'package.json': MANIFEST, 'src/add.js': SOURCES[state as 'P'] }),
    );
    const answer = async (bad: number, good: number) =>
      (await findFix({ repo: repository.path, bad: commits[bad]!, good: commits[good], script })).findings;
    expect((await answer(0, 2))[0]).toMatchObject({
      verdict: 'candidates',
      commits: expect.arrayContaining(commits.slice(1)),
    });
    expect(await answer(0, 1)).toMatchObject([{ verdict: 'unusable', commits: [] }]);
    await expect(answer(2, 0)).rejects.toThrow(/not older/);
  });
});
