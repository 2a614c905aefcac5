import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { firstfail } from '../cli/run-cli.js';
import { temporaryFolder } from '../support/repository.js';
import { FIXTURES } from './sample.mjs';
import { surfaceOf } from './surface.mjs';

const RECORDED = readFileSync(join(FIXTURES, 'surface.txt'), 'utf8').trimEnd().split('\n');

test('every export, type, command, flag, input, output, config key and JSON field is still there', async () => {
  const today = new Set(await surfaceOf(resolve('.')));
  expect(RECORDED.filter((line) => !today.has(line))).toEqual([]);
});

test('the flags that --help hides are still accepted', async () => {
  const hidden = ['--no-exhaustive', '--no-test-branches', '--no-strength', '--no-model-sees-test'];
  // Only the first unknown flag is named.
  const { stderr } = await firstfail(['find', ...hidden, '--the-last']);
  expect(stderr).toContain("unknown option '--the-last'");
});

test('a program compiles against the one declaration file, with only zod beside it', async () => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('node_modules/zod'), join(cwd, 'node_modules/zod'));
  for (const path of ['package.json', 'dist/index.d.ts'])
    cpSync(path, join(cwd, 'node_modules/firstfail', path));
  const names = RECORDED.filter((line) => /^(?:export|type) /.test(line)).map((line) => line.split(' ')[1]);
  writeFileSync(
    join(cwd, 'program.mts'),
    `import { ${names.join(', ')} } from 'firstfail';
    const result: HuntResult = await hunt({ repo: '.', config: { jobs: 1 } });
    export const verdict: Verdict = result.findings[0].verdict;
    // @ts-expect-error: the types are exact, and have not become \`any\`.
    export const wrong: Config = { jobs: 'many' };`,
  );
  const flags = ['--noEmit', '--strict', '--module', 'nodenext'];
  const { stdout, exitCode } = await execa(resolve('node_modules/.bin/tsc'), [...flags, 'program.mts'], {
    cwd,
    reject: false,
  });
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
});
