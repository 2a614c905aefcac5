import { isBranchHead, isInHistoryOf } from '../github/repository.js';
import { UsageError } from '../model/errors.js';
import type { Job } from './job.js';
import type { Subject } from './subject.js';

const SAFE_SET_UP =
  'Label the pull request and use the fork-safe workflows that `firstfail init` writes: ' +
  '`mode: replay` on `pull_request`, then `mode: publish` on `workflow_run`.';

/** Refuses to run a fork's code under any event but `pull_request`, the only one that gives it no privileges. */
export async function refuseForkCode(job: Job, subject: Subject): Promise<void> {
  if (job.event === 'pull_request') return;
  const { pull, fix, base } = subject;
  const pullRequestHead = pull?.head === fix;
  // A merged pull request is safe: the maintainers accepted its code, and its head can no longer move.
  if (pullRequestHead && pull.fromFork && !pull.merged) {
    throw refusal(job, `Pull request ${pull.number} comes from a fork`, SAFE_SET_UP);
  }
  // GitHub serves a fork's commits under the parent repository's name, so a revision that resolves proves nothing.
  for (const commit of [pullRequestHead ? undefined : fix, base]) {
    if (commit === undefined || (await isOwnCommit(job, commit, subject))) continue;
    throw refusal(
      job,
      `Commit ${commit.slice(0, 7)} is on neither the default branch nor this run's, so it may be a fork's`,
      `If it is yours, run the workflow from a branch or tag that has it. Otherwise: ${SAFE_SET_UP}`,
    );
  }
}

export function refuseReplayOnWorkflowRun(job: Job): void {
  if (job.event === 'workflow_run') throw refusal(job, 'The finished run may be for a fork', SAFE_SET_UP);
}

async function isOwnCommit({ api, commit: runsOn }: Job, commit: string, subject: Subject): Promise<boolean> {
  // The fix is checked first, so its ancestors are known to be the repository's own too.
  const tips = new Set([subject.target, runsOn, ...(commit === subject.fix ? [] : [subject.fix])]);
  for (const tip of tips) {
    if (await isInHistoryOf(api, commit, tip)) return true;
  }
  return isBranchHead(api, commit);
}

function refusal({ event }: Job, suspicion: string, cure: string): UsageError {
  return new UsageError(
    `${suspicion}, and firstfail runs no fork's code under the privileged \`${event}\` event.`,
    cure,
  );
}
