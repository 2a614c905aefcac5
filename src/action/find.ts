import * as core from '@actions/core';
import { UsageError } from '../model/errors.js';
import { type HuntResult, resultSchema } from '../model/result.js';
import { mergeResults } from '../shards/merge.js';
import { useCheckout } from './checkout.js';
import { acknowledge } from './command.js';
import { deliver } from './deliver.js';
import type { Job } from './job.js';
import { logProgress, warn } from './log.js';
import { refuseForkCode, refuseReplayOnWorkflowRun } from './privilege.js';
import { withPullRequestCache } from './pull-request-cache.js';
import {
  joinShards,
  noResultError,
  readResultFiles,
  withinSizeLimit,
  writeResultFile,
} from './result-files.js';
import { Skip } from './skip.js';
import { findSubject, type Subject } from './subject.js';

/** Runs the repository's code to find the commit that introduced a bug. */
export async function find(job: Job): Promise<void> {
  refuseReplayOnWorkflowRun(job);
  const subject = await findSubject(job);
  await withPullRequestCache(job, subject, () => findAndDeliver(job, subject));
}

async function findAndDeliver(job: Job, subject: Subject): Promise<void> {
  const result = await investigate(job, subject).catch(async (error: unknown) => {
    await acknowledge(job, 'confused');
    throw error;
  });
  if (result.findings.length === 0 && !subject.requested) {
    throw new Skip(
      job.signal.aborted ? 'The job was cancelled.' : 'The pull request adds or changes no test.',
    );
  }
  core.setOutput('result-file', writeResultFile(job.inputs.resultFolder, 'result', withinSizeLimit(result)));
  await deliver(job, result, subject);
}

/** Posts what other jobs found, and runs none of the repository's code. */
export async function publishFindings(job: Job): Promise<void> {
  const { resultFolder } = job.inputs;
  const parts = readResultFiles(resultFolder, 'result', resultSchema);
  if (parts.length === 0 && job.event !== 'workflow_dispatch') throw new Skip('The replay left no result.');
  if (parts.length === 0) throw noResultError(resultFolder);
  const subject = await findSubject(job);
  const result = joinShards(parts, mergeResults);
  const current = result.fix === subject.fix;
  if (!current) {
    const mismatch = `The result is for commit ${result.fix.slice(0, 7)}, not for ${subject.fix.slice(0, 7)}.`;
    // A request names a branch or pull request, which can move while it is replayed. Other events name a commit.
    if (!subject.requested)
      throw new UsageError(mismatch, 'Publish only the artifact of the run for that commit.');
    warn(`${mismatch} It goes to the job summary only.`);
  }
  core.setOutput('result-file', writeResultFile(resultFolder, 'joined-result', result));
  await deliver(job, result, current ? subject : { ...subject, pull: undefined });
}

async function investigate(job: Job, subject: Subject): Promise<HuntResult> {
  await refuseForkCode(job, subject);
  const { fix, base, target, tests } = subject;
  // Loaded only now, so that a pull request without the label is skipped quickly.
  const { hunt } = await import('../hunt/hunt.js');
  return hunt({
    ...(await useCheckout(job)),
    fix,
    // A dispatch that names nothing is about the branch as it is, which may have a failing test and no fix.
    isFix: job.event !== 'workflow_dispatch' || Boolean(job.inputs.fix ?? job.inputs.pullRequest),
    base,
    target,
    tests: tests.length > 0 ? tests : undefined,
    config: job.inputs.config,
    shard: job.inputs.shard,
    signal: job.signal,
    onEvent: logProgress,
  });
}
