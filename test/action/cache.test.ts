import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cacheServer } from '../support/cache-server.js';
import { type ActionRun, bugFixPullRequest, pushToPullRequest, runAction } from '../support/github-action.js';
import { SOURCES } from '../support/history.js';
import { temporaryFolder } from '../support/repository.js';

async function pullRequestWithCache(version: 1 | 2 = 1) {
  const [scene, cache] = [await bugFixPullRequest(), await cacheServer()];
  const [home, temporary] = [temporaryFolder(), temporaryFolder()];
  let runId = 0;
  /** Each run gets a new machine with the same paths. */
  const runOnNewMachine = (run: ActionRun) => {
    rmSync(join(temporary, 'firstfail-cache'), { recursive: true, force: true });
    const env = {
      HOME: home,
      RUNNER_TEMP: temporary,
      RUNNER_TRACKING_ID: `job-${++runId}`,
      GITHUB_RUN_ID: `${runId}`,
      // The client speaks version 2 only to github.com and to hosts with such a name.
      ...(version === 1
        ? { ACTIONS_CACHE_URL: cache.url }
        : {
            ACTIONS_RESULTS_URL: cache.url,
            ACTIONS_CACHE_SERVICE_V2: 'true',
            GITHUB_SERVER_URL: 'http://github.localhost',
          }),
      ACTIONS_RUNTIME_TOKEN: 'runtime-token',
    };
    return runAction(scene.github, {
      ...(version === 2 ? { ...run, workspace: scene.origin.path } : run),
      env,
    });
  };
  return { ...scene, cache, runOnNewMachine };
}

test.each([1, 2] as const)(
  'with version %i of the service, the next push runs only its own commit',
  async (version) => {
    const { github, origin, opened, pull, head, culprit, checkout, cache, runOnNewMachine } =
      await pullRequestWithCache(version);
    expect(await runOnNewMachine(opened)).toMatchObject({ exitCode: 0, warnings: [], outputs: { culprit } });

    const next = pushToPullRequest(origin, head, { 'src/add.js': `${SOURCES.P}// Tidy.\n` });
    pull.head.sha = next;
    const run = await runOnNewMachine({ ...opened, payload: { action: 'synchronize', pull_request: pull } });

    expect(run).toMatchObject({ exitCode: 0, warnings: [], outputs: { culprit } });
    const { probes } = JSON.parse(readFileSync(run.outputs['result-file'], 'utf8'));
    expect(new Set(probes.flatMap(({ cached, commit }: any) => (cached ? [] : commit)))).toEqual(
      new Set([next]),
    );
    expect(github.comments[0]!.body).toMatch(/3 runs in .*, and \d+ from the cache/);
    expect(new Set(cache.entries.map(({ key }) => key)).size).toBe(2);
    expect(checkout.git('status', '--porcelain')).toBe('');
  },
);

test('a cache that is down costs no answer', async () => {
  const { opened, culprit, cache, runOnNewMachine } = await pullRequestWithCache();
  cache.isDown = true;
  expect(await runOnNewMachine(opened)).toMatchObject({ exitCode: 0, errors: [], outputs: { culprit } });
});

test('nothing is saved with `cache: false`, nor by an event whose cache other pull requests read', async () => {
  const { opened, pull, culprit, cache, runOnNewMachine } = await pullRequestWithCache();
  const merged = {
    action: 'labeled',
    pull_request: { ...pull, state: 'closed', merged_at: '2026-01-01T00:00:00Z' },
  };
  for (const run of [{ inputs: { cache: 'false' } }, { event: 'pull_request_target' }, { payload: merged }])
    expect(await runOnNewMachine({ ...opened, ...run })).toMatchObject({ outputs: { culprit } });
  expect(cache.entries).toEqual([]);
});
