import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { parseConfig } from '../../src/config/parse.js';
import { type HuntResult, resultSchema } from '../../src/model/result.js';
import { surveySchema } from '../../src/model/survey.js';
import { InstallCache } from '../../src/snapshots/install-cache.js';
import { CLI, withoutTimings } from '../cli/run-cli.js';
import { temporaryFolder } from '../support/repository.js';
import * as sample from './sample.mjs';

const STORED = join(sample.FIXTURES, 'stored');
const stored = (path: string) => JSON.parse(readFileSync(join(STORED, path), 'utf8'));

/** A copy of the stored files, with the sample repository beside them. */
let work: string;
beforeEach(async () => {
  work = temporaryFolder();
  cpSync(STORED, work, { recursive: true });
  cpSync(join(sample.FIXTURES, 'cases.csv'), join(work, 'cases.csv'));
  await sample.createRepository(work);
  process.env.FIRSTFAIL_CACHE_DIR = join(work, 'cache');
});

async function run(args: string[], env: Record<string, string | undefined> = process.env) {
  return (await execa(process.execPath, [CLI, ...args], { cwd: work, env, extendEnv: false })).stdout;
}

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

test('results and surveys lose no field when they are read', () => {
  for (const path of ['result.json', 'cached-result.json', 'merged-result.json', 'result-shards/1.json'])
    expect(resultSchema.parse(stored(path))).toMatchObject(stored(path));
  for (const path of ['badge/survey.json', 'survey-shards/1.json'])
    expect(surveySchema.parse(stored(path))).toMatchObject(stored(path));
});

test.each([
  ['result.json', 'Tidy the sums'],
  ['badge', 'Fix half'],
  ['batch', 'acme/calc'],
])('report renders %s', async (path, text) => {
  await run(['report', path, '--out', 'page.html']);
  expect(readFileSync(join(work, 'page.html'), 'utf8')).toContain(text);
});

test.each([
  ['merge result-shards', 'merged-result.json'],
  ['merge survey-shards', 'merged-survey.json'],
  ['study batch', 'study.json'],
  ['szz batch --clones clones', 'szz.json'],
])('%s gives the answer that it gave', async (command, answer) => {
  expect(JSON.parse(await run([...command.split(' '), '--json']))).toMatchObject(stored(answer));
});

test('survey shards merge into the same badge', async () => {
  await run(['merge', 'survey-shards', '--out', 'merged']);
  const { 'survey.json': _, ...badge } = filesIn(join(STORED, 'badge'));
  expect(filesIn(join(work, 'merged'))).toMatchObject(badge);
});

test('batch shards merge with all their rows and results', async () => {
  const { rows } = JSON.parse(await run(['merge', 'batch-shards', '--out', 'merged', '--json']));
  expect(withoutTimings(rows)).toMatchObject(withoutTimings(stored('batch/batch.json').rows));
  expect(filesIn(join(work, 'merged/results'))).toEqual({
    ...filesIn(join(STORED, 'batch-shards/1/results')),
    ...filesIn(join(STORED, 'batch-shards/2/results')),
  });
});

test('a finished batch resumes without hunting again', async () => {
  await run([...sample.BATCH, '--out', 'batch']);
  expect(filesIn(join(work, 'batch'))).toEqual(filesIn(join(STORED, 'batch')));
});

test('a config with every key is read whole, and gives the same findings', async () => {
  const text = readFileSync(join(work, sample.REPOSITORY, '.github/firstfail.yml'), 'utf8');
  const keys = readFileSync(join(sample.FIXTURES, 'surface.txt'), 'utf8').match(/(?<=^field config\.).+/gm);
  expect(Object.keys(parse(text)).sort()).toEqual(keys);
  expect(parseConfig(text)).toEqual(parse(text));

  const { findings } = JSON.parse(await run([...sample.FIND, '--no-cache']));
  expect(withoutTimings(findings)).toMatchObject(withoutTimings(stored('result.json').findings));
});

test("another build's cached results are run again, to the same answer", async () => {
  const env = { ...sample.PORTABLE_ENV, FIRSTFAIL_CACHE_DIR: join(work, 'cache') };
  const answerIn = ({ findings }: HuntResult) => findings.map(({ verdict, commits }) => [verdict, commits]);
  const result: HuntResult = JSON.parse(await run(sample.FIND, env));
  expect(result.probes.filter(({ cached }) => cached)).toEqual([]);
  expect(answerIn(result)).toEqual(answerIn(stored('cached-result.json')));
});

test('a cached reply still spares the question', async () => {
  const questions = await sample.withModel(async () => {
    expect(await run(sample.MUTATE)).toContain('a + b + 17');
  });
  expect(questions).toBe(0);
});

test('a cached install is still restored', async () => {
  expect(
    await new InstallCache('new key', 'any machine').restore(sample.INSTALLATION, sample.shellIn(work)),
  ).toBe(true);
  expect(filesIn(join(work, 'node_modules'))).toEqual({ 'installed.txt': 'installed\n' });
});
