import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { FakeGitHub, TOKEN } from './github-server.js';
import { FIX, unfixedHistory } from './history.js';
import { type Files, TestRepository, temporaryFolder } from './repository.js';

export const METADATA = parse(readFileSync('action.yml', 'utf8'));

export interface ActionRun {
  event: string;
  payload?: object;
  inputs?: Record<string, string>;
  /** An empty folder by default, as in a job with no checkout. */
  workspace?: string;
  env?: Record<string, string>;
  onStart?: (child: ChildProcess) => void;
}

/** Starts the bundle as the runner does, and reads back what it told the runner. */
export async function runAction(host: { url: string; origin: TestRepository }, run: ActionRun) {
  const folder = temporaryFolder();
  const [eventPath, outputPath, summaryPath] = ['event', 'output', 'summary'].map((name) =>
    join(folder, name),
  );
  writeFileSync(eventPath!, JSON.stringify(run.payload ?? {}));
  for (const path of [outputPath!, summaryPath!]) writeFileSync(path, '');
  const given: Record<string, string> = { 'github-token': TOKEN, ...run.inputs };
  const inputs = Object.entries<{ default?: string }>(METADATA.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? '',
  ]);
  const workspace = run.workspace ?? temporaryFolder();
  const child = spawn(process.execPath, [resolve(METADATA.runs.main)], {
    cwd: workspace,
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      RUNNER_TEMP: folder,
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: 'acme/widgets',
      GITHUB_SERVER_URL: host.url,
      GITHUB_API_URL: `${host.url}/api/v3`,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: eventPath,
      GITHUB_SHA: host.origin.git('rev-parse', 'main'),
      GITHUB_REF: 'refs/heads/main',
      GITHUB_RUN_ID: '77',
      GITHUB_OUTPUT: outputPath,
      GITHUB_STEP_SUMMARY: summaryPath,
      ...Object.fromEntries(inputs),
      ...run.env,
    },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  run.onStart?.(child);
  const [exitCode] = await once(child, 'close');
  const written = readFileSync(outputPath!, 'utf8').matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return {
    exitCode,
    log,
    errors: log.match(/^::error::.*/gm) ?? [],
    warnings: log.match(/^::warning::.*/gm) ?? [],
    summary: readFileSync(summaryPath!, 'utf8'),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    resultFolder: join(folder, 'firstfail'),
  };
}

/** What actions/checkout leaves by default: one commit. */
export function shallowCheckout(origin: TestRepository, ref = 'main') {
  const checkout = new TestRepository();
  checkout.git('fetch', '-q', '--depth=1', `file://${origin.path}`, `${ref}:refs/remotes/origin/checkout`);
  checkout.git('checkout', '-q', '--detach', 'FETCH_HEAD');
  return checkout;
}

/** Commits `files` on top of `parent`, on no branch, with the refs that GitHub keeps for pull request 1. */
export function pushToPullRequest(origin: TestRepository, parent: string, files: Files) {
  origin.git('checkout', '-q', '--detach', parent);
  const head = origin.commit('Fix add', files);
  origin.git('update-ref', 'refs/pull/1/head', head);
  origin.git('checkout', '-q', '--detach', 'main');
  origin.git('update-ref', 'refs/pull/1/merge', origin.merge(head));
  origin.git('checkout', '-q', 'main');
  return head;
}

/** A history in which `culprit` broke `add`, and an open pull request that repairs it. */
export async function bugFixPullRequest(options: { files?: Files; labels?: string[]; fork?: boolean } = {}) {
  const { repository: origin, commits } = unfixedHistory('PFF');
  const [, culprit, base] = commits as [string, string, string];
  const head = pushToPullRequest(origin, base, options.files ?? FIX);
  const github = await FakeGitHub.start(origin);
  const pull = github.addPullRequest({ head, base, ...options });
  const checkout = shallowCheckout(origin, 'refs/pull/1/merge');
  const payload = { action: 'opened', number: 1, pull_request: pull };
  const opened: ActionRun = { event: 'pull_request', payload, workspace: checkout.path };
  return { github, origin, pull, head, base, culprit, checkout, opened };
}
