import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../model/errors.js';
import { cacheFolder } from '../process/cache-folder.js';
import type { Job } from './job.js';
import { warn } from './log.js';
import type { Subject } from './subject.js';

/** Runs `work` with the cache that the pull request's last push left, and leaves it for the next. */
export async function withPullRequestCache(
  job: Job,
  { pull }: Subject,
  work: () => Promise<void>,
): Promise<void> {
  // Not the home folder, which a self-hosted runner shares between jobs.
  process.env.FIRSTFAIL_CACHE_DIR ||= join(process.env.RUNNER_TEMP ?? tmpdir(), 'firstfail-cache');
  // Under any other event, and once the pull request is closed, an entry would be saved where other pull requests read it.
  if (job.event !== 'pull_request' || !pull?.isOpen || pull.merged || job.inputs.config.cache === false)
    return work();
  const service = await import('@actions/cache');
  if (!service.isFeatureAvailable()) return work();

  const folder = cacheFolder('.');
  const { platform, arch, env } = process;
  const series = `${['firstfail', platform, arch, pull.number, env.GITHUB_JOB, job.inputs.shard?.index].join('-')}-`;
  // An entry cannot be changed, so each run saves a new one, and the newest of the series is restored.
  const key = series + job.runName;
  await orWarning('restored', service.restoreCache([folder], key, [series]));
  try {
    await work();
  } finally {
    if (existsSync(folder)) await orWarning('saved', service.saveCache([folder], key));
  }
}

async function orWarning(action: 'restored' | 'saved', attempt: Promise<unknown>): Promise<void> {
  await attempt.catch((error: unknown) => warn(`The cache could not be ${action}: ${messageOf(error)}`));
}
