import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { schema } from 'mutation-testing-report-schema';
import { resultSchema } from '../../src/model/result.js';
import { mutantTotals } from '../../src/mutation/totals.js';
import { resultPage } from '../../src/report/html/reports.js';
import { renderComment } from '../../src/report/markdown/hunt-report.js';
import { firstfail, firstfailJson } from '../cli/run-cli.js';
import { chatServer, json, mutants, saying } from '../support/chat-server.js';
import { type Files, TestRepository, temporaryFolder } from '../support/repository.js';

const KEY = 'sk-not-a-real-key';
const age = (limit: string) => `exports.adult = (age) => {\n  return age >= ${limit};\n};\n`;
const check = (name: string, code: string) => `require('node:test')('${name}', () => {
  require('node:assert').ok(!JSON.stringify(process.env).includes('real-key'));
  require('node:assert').strictEqual(${code}, true);\n});\n`;
const ADULT = `const { adult } = require('../age.js');\n${check('adult', 'adult(30)')}`;

function project(start: Files = {}, fix: Files = {}) {
  const repository = new TestRepository();
  repository.commit('Start', {
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'age.js': age('18'),
    'old.js': 'exports.last = (list) => list[list.length];\n',
    ...start,
  });
  repository.commit('Fix the last item', {
    'old.js': 'exports.last = (list) => list[list.length - 1];\n',
    'test/old.txt': '',
  });
  const culprit = repository.commit('Swap digits', { 'age.js': age('81') });
  repository.commit('Fix', { 'age.js': age('18'), 'test/age.test.js': ADULT, ...fix });
  return { repository, culprit };
}

async function strengthIn(repository: TestRepository, flags: string[], cache = temporaryFolder()) {
  const env = { FIRSTFAIL_MODEL_KEY: KEY, FIRSTFAIL_CACHE_DIR: cache };
  const { stdout, stderr } = await firstfail(
    ['find', '--repo', repository.path, '--strength', '--json', ...flags],
    { env },
  );
  expect(stdout + stderr).not.toContain(KEY);
  const result = resultSchema.parse(JSON.parse(stdout));
  return { result, finding: result.findings[0]!, ...result.findings[0]!.strength! };
}

test("runs a model's mutants, caches the reply, and reports in every form", async () => {
  const { repository, culprit } = project();
  const reply = mutants(
    ['age >= 18', 'age >= 21 /* ``` @name <b> */'],
    ['age >= 18', 'age < 18'],
    ['age >= 18', 'age > 18'],
    ['age >= 18', 'years >= 18'],
    ['age >= 18', `age >= '${KEY}`],
  );
  const { url, requests } = await chatServer(saying(reply));
  const [cache, report] = [temporaryFolder(), join(temporaryFolder(), 'mutants.json')];
  const flags = ['--model-url', url, '--model', 'small', '--model-sees-test', '--mutation-report', report];
  flags.push('--model-prompt', 'paper');
  const { result, finding, generators, model } = await strengthIn(repository, flags, cache);

  expect(finding).toMatchObject({
    verdict: 'culprit',
    commits: [culprit],
    strength: { killed: 4, survived: 4 },
  });
  expect(generators.at(-1)).toMatchObject({
    generator: 'model',
    generated: 5,
    killed: 1,
    survived: 1,
    rates: { compilable: 0.5, duplicate: 0.2, identical: 0 },
    buildErrors: { syntax: 1, 'unknown-name': 1 },
  });
  expect(model).toMatchObject({ requests: 1, cached: 0, promptTokens: 100, replyTokens: 20 });
  expect(requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(requests[0]!.prompt).toContain('adult(30)');
  expect(requests[0]!.prompt).toContain('"mutated":"exports.last = (list) => list[list.length];"');

  const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  const written = JSON.parse(readFileSync(report, 'utf8'));
  expect([validate(written), validate.errors]).toEqual([true, null]);
  expect(written.files['age.js'].mutants).toContainEqual(
    expect.objectContaining({
      replacement: '>',
      status: 'Survived',
      location: { start: { line: 2, column: 14 }, end: { line: 2, column: 16 } },
    }),
  );
  const comment = renderComment(result, { repositoryUrl: 'https://example.com/o/r' });
  expect(comment).toContain('<summary>Test strength: 4 of 8 caught</summary>');
  expect(comment).toContain('````diff\n- return age >= 18;\n+ return age >= 21 /* ``` @name <b> */;\n````');
  expect(resultPage(result)).toContain('<ins>+ return age &gt;= 21 /* ``` @name &lt;b&gt; */;</ins>');

  const [entry] = readdirSync(join(cache, 'replies-1')).map((name) => join(cache, 'replies-1', name));
  expect(readFileSync(entry!, 'utf8')).not.toContain(KEY);
  expect((await strengthIn(repository, flags, cache)).model).toMatchObject({ requests: 1, cached: 1 });
  expect(requests).toHaveLength(1);
});

test('by default the model replaces a place that we choose, gets room to reason, and may try a flawed mutant again', async () => {
  const { repository } = project();
  const cutOff = json(200, {
    choices: [{ finish_reason: 'length', message: { content: `<think>${mutants(['age >= 18', 'draft'])}` } }],
  });
  const written = (buggy: string) => saying(JSON.stringify({ buggy }));
  const { url, requests } = await chatServer(
    cutOff,
    written('return age >= 81;'),
    written('age >= (21'),
    written('age >= 21'),
  );
  const { mutants: all, generators } = await strengthIn(repository, [
    '--model-url',
    url,
    '--model',
    'm',
    '--mutants',
    '4',
  ]);
  expect(all.filter(({ generator }) => generator === 'model')).toMatchObject([
    { replacement: 'age >= 81' },
    { replacement: 'age >= 21', status: 'survived', edit: 'change constant', isBeyondRules: true },
  ]);
  expect(generators[0]).toMatchObject({ generator: 'revert', failLikeBug: 1 });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([150, 1200, 1200, 1200]);
  expect(requests[0]!.prompt).toBe('Correct: "age >= 18"\nWrite a wrong version.');
  expect(requests[0]!.body.messages).toContainEqual({
    role: 'assistant',
    content: '{"buggy":"exports.last = (list) => list[list.length];"}',
  });
  expect(JSON.stringify(requests[0]!.body.response_format)).not.toContain('original');
  expect(requests[3]!.prompt).toContain('refused. It does not parse');
});

test("a model that repeats a rule's mutant tries again, and one whose answer runs on gets no more room", async () => {
  const runningOn = json(200, {
    choices: [{ finish_reason: 'length', message: { content: `{"buggy": "age${' + 1'.repeat(50)}` } }],
  });
  const { url, requests } = await chatServer(
    saying('{"buggy": "age > 18"}'),
    saying('{"buggy": "age >= 21"}'),
    runningOn,
  );
  const flags = ['--model-url', url, '--model', 'm', '--mutants', '4'];
  const { mutants: all, model } = await strengthIn(project().repository, flags);
  expect(all.filter(({ generator }) => generator === 'model')).toMatchObject([{ replacement: 'age >= 21' }]);
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([150, 150, 150]);
  expect(model).toMatchObject({ malformed: 1 });
});

test('a fault of the model costs only its mutants', async () => {
  const { repository, culprit } = project();
  const down = await chatServer();
  down.stop();
  const faults = [
    [down, [], 'It could not be reached.'],
    [await chatServer(saying('I cannot help with that.')), [], '1 reply of the model held no mutant.'],
    [await chatServer(json(429, {}, { 'retry-after': '0' })), [], 'It answered 429'],
    [await chatServer(() => {}), ['--model-time-limit', '200ms'], 'It did not answer in time.'],
    [await chatServer(saying('')), ['--model-tokens', '100'], 'the limit in `model-tokens`'],
  ] as const;
  for (const [{ url }, flags, note] of faults) {
    const { finding, killed, notes } = await strengthIn(repository, [
      '--mutants',
      '2',
      '--model',
      'm',
      '--model-url',
      url,
      ...flags,
    ]);
    expect([finding.commits, killed]).toEqual([[culprit], 1]);
    expect(notes.join('\n')).toContain(note);
  }
  expect(faults[4][0].requests).toEqual([]);
});

test('leaves out files that the tests never load, and mutants of another bug', async () => {
  const { repository } = project(
    { 'copy.js': age('81'), 'sign.js': 'exports.positive = (n) => n < 0;\n' },
    {
      'copy.js': age('18'),
      'sign.js': 'exports.positive = (n) => n > 0;\n',
      'test/age.test.js': `const { positive } = require('../sign.js');\n${ADULT}${check('positive', 'positive(1)')}`,
    },
  );
  const { result, notes, sources } = await strengthIn(repository, []);
  const killedIn = result.findings.map(({ strength }) => [
    ...new Set(strength!.mutants.filter(({ status }) => status === 'killed').map(({ path }) => path)),
  ]);
  expect(killedIn).toEqual([['age.js'], ['sign.js']]);
  // The survivors are in both findings, and count once.
  expect(mutantTotals([result, result])?.generators.map(({ generated }) => generated)).toEqual([4, 16]);
  expect(Object.keys(sources)).toEqual(['age.js', 'sign.js']);
  expect(notes.join('\n')).toMatch(/never load copy\.js[\s\S]*only another finding's tests catch/);
});

test('a type error is no kill, though the compiler still writes its output', async () => {
  const repository = new TestRepository();
  const source = (limit: number) =>
    `export function adult(age: number): { is: boolean } {\n  return { is: age >= ${limit} };\n}\n`;
  const build = `node ${resolve('node_modules/typescript/bin/tsc')} --strict --module commonjs --outDir dist src/age.ts`;
  repository.commit('Start', {
    'package.json': JSON.stringify({ scripts: { build, test: 'node --test' } }),
    'src/age.ts': source(81),
  });
  repository.commit('Fix', {
    'src/age.ts': source(18),
    'test/age.test.js': `const { adult } = require('../dist/age.js');\n${check('adult', 'adult(18).is')}`,
  });
  const { mutants: all, killed } = await strengthIn(repository, []);
  expect(all.find(({ operator }) => operator === 'return')).toMatchObject({
    status: 'not-built',
    buildError: 'type',
  });
  expect(killed).toBe(3);
});

test('a time limit leaves the verdict, and a note', async () => {
  const { repository, culprit } = project();
  const { finding, killed, notes } = await strengthIn(repository, ['--strength-time-limit', '1ms']);
  expect([finding.commits, finding.complete, killed]).toEqual([[culprit], true, 0]);
  expect(notes.join()).toContain('The time ran out');
});

test('mutate reads the working tree, finds a test, and takes a template as Notepad saves it', async () => {
  const { repository } = project();
  repository.write({ 'age.js': `// New.\n${age('25')}` });
  const { stdout } = await firstfail(['mutate', 'age.js:3'], { cwd: repository.path });
  expect(stdout).toContain('Test strength: 2 of 5 caught');
  expect(stdout).toContain('age.js:3 (rule: boundary)\n    - return age >= 25;\n    + return age > 25;');
  expect(repository.git('status', '--short')).toBe('M age.js');

  const { url, requests } = await chatServer(saying(mutants(['25', '52'])));
  const template = join(temporaryFolder(), 'prompt.txt');
  writeFileSync(template, '\uFEFFSpoil\r\n{{element}}\r\n', 'utf16le');
  const model = ['--model', 'm', '--model-url', url, '--model-prompt', template];
  const env = { FIRSTFAIL_CACHE_DIR: temporaryFolder() };
  const listed = await firstfail(['mutate', 'age.js:1,3-4', '--no-run', '--json', ...model], {
    cwd: repository.path,
    env,
  });
  expect(requests.map(({ prompt }) => prompt)).toEqual(['Spoil\nreturn age >= 25;\n};']);
  expect(JSON.parse(listed.stdout).mutants.map(({ status }: { status: string }) => status)).toEqual(
    Array(6).fill('not-run'),
  );
  const committed = await firstfailJson(
    'mutate',
    'age.js:2',
    '--no-run',
    '--rev',
    'HEAD',
    '--repo',
    repository.path,
  );
  expect(committed.sources['age.js']).toBe(age('18'));
});

test('bad input names its cause and cure', async () => {
  const { repository } = project();
  const refusals = [
    [['mutate', 'age.js'], 'Write it as FILE:LINES'],
    [['mutate', 'gone.js:1'], 'There is no file "gone.js"'],
    [['mutate', 'age.js:3-9'], 'Choose from 1-3.'],
    [['mutate', 'package.json:1'], 'There are no rules for the language'],
    [['mutate', 'age.js:2', '--model-prompt', 'age.js'], 'must hold {{element}}'],
    [['find', '--model-url', 'http://127.0.0.1/v1'], 'without `model`'],
    [['find', '--model-url', 'http://me:secret@127.0.0.1/v1'], 'with any key in FIRSTFAIL_MODEL_KEY instead'],
    [['find', '--env', 'FIRSTFAIL_MODEL_KEY'], 'never reaches replayed code'],
  ] as const;
  for (const [args, message] of refusals) {
    const { exitCode, stderr } = await firstfail([...args], { cwd: repository.path });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  repository.commit('Redirect', { '.github/firstfail.yml': 'model: m\nmodel-url: http://127.0.0.1/v1\n' });
  expect((await firstfail(['find'], { cwd: repository.path })).stderr).toContain('may not set `model-url`');
});
