import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { configSchema } from '../../src/config/schema.js';
import { WORKFLOW_KINDS, workflowFiles } from '../../src/report/workflows.js';
import { METADATA } from '../support/github-action.js';
import { testWithPeer } from '../support/github-peers.js';
import { temporaryFolder } from '../support/repository.js';

const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const examples = filesIn('examples/workflows');

/** The shipped workflows, our own, and ones generated for another toolchain and branch. */
function allWorkflows() {
  const folder = temporaryFolder();
  const toolchainSteps = [{ name: 'Set up: tools', run: 'echo one\necho two\n' }];
  const options = {
    toolchainSteps,
    actionRef: 'acme/firstfail@v1',
    defaultBranch: '2.x',
    kinds: WORKFLOW_KINDS,
  };
  for (const { path, text } of workflowFiles(options)) writeFileSync(join(folder, basename(path)), text);
  return [...examples, ...filesIn('.github/workflows'), ...filesIn(folder)];
}

test("action.yml meets the Marketplace's rules", () => {
  expect(METADATA).toMatchObject({ name: 'firstfail', branding: { icon: 'git-commit', color: 'red' } });
  expect(METADATA.description.length).toBeLessThan(125);
  expect(METADATA.runs.using).toBe('node24');
  expect(existsSync(METADATA.runs.main)).toBe(true);
});

test('every setting is an input, with no default to override the configuration file', () => {
  for (const key of configSchema.keyof().options)
    expect(Object.keys(METADATA.inputs[key])).toEqual(['description']);
});

test.each(['input-docs', 'example-workflows'])('what scripts/%s.mjs writes is up to date', async (script) => {
  const run = await execa({ reject: false })`${process.execPath} scripts/${script}.mjs --check`;
  expect(run).toMatchObject({ exitCode: 0, stderr: '' });
});

test('the shipped workflows use declared inputs, and a job that replays or publishes can do only that', () => {
  const jobs = examples.flatMap((path) => Object.values<any>(parse(readFileSync(path, 'utf8')).jobs));
  expect(jobs).toHaveLength(10);
  for (const { steps, permissions } of jobs) {
    const step = (action: string) => steps.find(({ uses }: any) => uses.startsWith(action));
    const inputs = step('YOUR-ACCOUNT/').with ?? {};
    expect(Object.keys(METADATA.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    if (inputs.mode === 'replay') expect(Object.values(permissions)).not.toContain('write');
    if (inputs.mode === 'publish') expect(step('actions/checkout')).toBeUndefined();
    else expect(step('actions/checkout').with['persist-credentials']).toBe(false);
  }
});

testWithPeer('actionlint', 'every workflow passes actionlint', async (actionlint) => {
  expect(await execa({ reject: false })`${actionlint} ${allWorkflows()}`).toMatchObject({
    stdout: '',
    exitCode: 0,
  });
});

testWithPeer('zizmor', 'zizmor finds only what docs/security.md explains', async (zizmor) => {
  const { stdout } =
    await execa`${zizmor} --offline --no-exit-codes --format json action.yml ${allWorkflows()}`;
  const found = new Set(JSON.parse(stdout).map(({ ident }: { ident: string }) => ident));
  const section = readFileSync('docs/security.md', 'utf8').split('## zizmor')[1] ?? '';
  expect(found).toEqual(new Set([...section.matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, name]) => name)));
});
