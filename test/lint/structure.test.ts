import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { type Files, TestRepository } from '../support/repository.js';

const importOf = (path: string) => `import { value } from '${path}';\n`;
const typeImportOf = (path: string) => `import type { Value } from '${path}';\n`;
const emptyFiles = (folder: string, count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/${index}.ts`, '']));

const ALLOWED: Files = {
  'src/index.ts': importOf('./hunt/explain/a.js'),
  'src/model/a.ts': importOf('node:path'),
  'src/config/a.ts': importOf('../model/a.js'),
  'src/report/a.ts': importOf('../config/a.js'),
  'src/git/a.ts': importOf('node:fs') + importOf('execa'),
  'src/action/a.ts': importOf('@actions/core'),
  'src/hunt/select/a.ts': '',
  'src/hunt/explain/a.ts': importOf('../select/a.js'),
  'src/ecosystems/table.ts': importOf('./zig/a.js'),
  'src/ecosystems/compiled/a.ts': '',
  'src/ecosystems/zig/a.ts': importOf('../compiled/a.js') + importOf('./run/a.js'),
  'src/ecosystems/zig/run/a.ts': '',
  'src/ecosystems/zig/shims/a.cjs': "require('node:fs');",
  ...emptyFiles('src/search', 20),
};

/** The rule, the file that breaks it, and that file's text. */
const FORBIDDEN = [
  ['layers', 'src/model/up.ts', importOf('../config/a.js')],
  ['layers', 'src/model/type.ts', typeImportOf('../config/a.js')],
  ['layers', 'src/git/lazy.ts', "export const load = () => import('../action/a.js');"],
  ['layers', 'src/git/export.ts', "export type { Value } from '../action/a.js';"],
  ['layers', 'src/cli/library.ts', importOf('../index.js')],
  ['hunt-stages', 'src/hunt/bisect/up.ts', importOf('../explain/a.js')],
  ['no-io', 'src/report/files.ts', importOf('node:fs/promises')],
  ['no-io', 'src/adaptations/process.ts', importOf('execa')],
  ['actions-toolkit', 'src/github/runner.ts', importOf('@actions/core')],
  ['separate-ecosystems', 'src/ecosystems/ruby/run/a.ts', importOf('../../zig/a.js')],
  ['separate-ecosystems', 'src/ecosystems/compiled/zig.ts', importOf('../zig/run/a.js')],
  ['no-cycle', 'src/probe/a.ts', typeImportOf('./b.js')],
  ['unresolved', 'src/probe/lost.ts', importOf('./missing.js')],
] as const;

async function lint(files: Files) {
  const project = new TestRepository();
  project.write(files);
  symlinkSync(resolve('node_modules'), join(project.path, 'node_modules'));
  return execa(process.execPath, [resolve('scripts/lint/structure.mjs')], {
    cwd: project.path,
    reject: false,
  });
}

let broken: Awaited<ReturnType<typeof lint>>;
beforeAll(async () => {
  broken = await lint({
    ...ALLOWED,
    ...Object.fromEntries(FORBIDDEN.map(([, path, text]) => [path, text])),
    'src/probe/b.ts': typeImportOf('./a.js'),
    'src/helpers/a.ts': '',
    ...emptyFiles('src/probe/cache', 21),
  });
});

test('a source tree that keeps the rules passes', async () => {
  expect(await lint(ALLOWED)).toMatchObject({ exitCode: 0, stderr: '' });
});

test.each(
  [...FORBIDDEN, ['unknown-folder', 'src/helpers'], ['large-folder', 'src/probe/cache']].map(
    ([rule, path]) => [rule, path],
  ),
)('the rule %s fails %s', (rule, path) => {
  expect(broken.exitCode).toBe(1);
  expect(broken.stderr).toContain(`${rule}: ${path}`);
});
