// The sample project, and the commands that both record.mjs and the tests run on it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
export const REPOSITORY = 'clones/acme/calc';

// A reply is cached under the endpoint's address, so the port cannot be left to the system.
const MODEL_PORT = 23917;
const MODEL = ['--model-url', `http://127.0.0.1:${MODEL_PORT}/v1`];

export const FIND = ['find', '--repo', REPOSITORY, '--json'];
export const SURVEY = ['survey', '--repo', REPOSITORY, '--json'];
export const BATCH = ['batch', 'cases.csv', '--clones', 'clones', '--exhaustive', '--no-strength'];
export const MUTATE = ['mutate', 'src/add.js:2', '--repo', REPOSITORY, '--no-run', '--json', ...MODEL];

export const INSTALLATION = { key: 'sample', files: { '.npmrc': 'fund=false\n' }, outputs: ['node_modules'] };

/**
 * A cached result's key describes the variables, and the programs in the absolute folders of PATH.
 * With no other variable, and a PATH that reaches /usr/bin by climbing, it is alike on any x64 Linux.
 */
export const PORTABLE_ENV = { PATH: `${'../'.repeat(20)}usr/bin:${'../'.repeat(20)}bin` };

export async function createRepository(folder) {
  const cwd = join(folder, REPOSITORY);
  await execa`git init -q -b main ${cwd}`;
  await execa({ cwd, input: readFileSync(join(FIXTURES, 'history.fast-export')) })`git fast-import --quiet`;
  await execa({ cwd })`git reset -q --hard`;
}

export function shellIn(root) {
  return { root, env: { PATH: process.env.PATH }, signal: new AbortController().signal, timeLimitMs: 60_000 };
}

/** Resolves with how many questions the model was asked while `work` ran. */
export async function withModel(work) {
  let questions = 0;
  const content = JSON.stringify({ mutants: [{ original: 'a + b', mutated: 'a + b + 17' }] });
  const server = createServer((_, response) => {
    questions += 1;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(MODEL_PORT, '127.0.0.1'), 'listening');
  await work().finally(() => server.close().closeAllConnections());
  return questions;
}
