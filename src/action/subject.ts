import type { TestRequest } from '../context/options.js';
import {
  getPullRequest,
  type PullRequest,
  type PullRequestData,
  pullRequestOfCommit,
  pullRequestsWithHead,
  toPullRequest,
} from '../github/pull-requests.js';
import { resolveRevision } from '../github/repository.js';
import { UsageError } from '../model/errors.js';
import { commandIn } from './command.js';
import { parseTestRequest } from './inputs.js';
import { defaultBranchOf, type Job } from './job.js';
import { type BugFixRule, bugFixRule } from './labels.js';
import { Skip } from './skip.js';

/** The change that an event asks about. Every commit is a full id, so a later push cannot swap it. */
export interface Subject {
  fix: string;
  /** The tip of the branch that the fix is meant for. */
  target: string;
  base?: string;
  tests: TestRequest[];
  /** Where the answer goes. */
  pull?: PullRequest;
  /** A person asked for this run, so even "there is no test" is an answer. */
  requested: boolean;
}

const FINDERS: Record<string, (job: Job) => Promise<Subject>> = {
  pull_request: labelledPullRequest,
  pull_request_target: labelledPullRequest,
  workflow_run: replayedPullRequest,
  workflow_dispatch: dispatchedChange,
  issue_comment: commandedPullRequest,
};

export async function findSubject(job: Job): Promise<Subject> {
  const finder = FINDERS[job.event];
  if (!finder) throw new Skip(`A \`${job.event}\` event names no bug fix.`);
  const subject = await finder(job);
  const { base } = job.inputs;
  return base === undefined ? subject : { ...subject, base: await commitOf(job, base) };
}

async function labelledPullRequest(job: Job): Promise<Subject> {
  const { action, label, pull_request: data } = job.payload;
  if (action === 'closed' || action === 'unlabeled') throw new Skip(`The pull request was ${action}.`);
  const pull = toPullRequest(data as PullRequestData);
  const rule = await bugFixRule(job);
  if (!rule.matches(pull)) throw unlabelled(rule);
  if (action === 'labeled' && label && !rule.isLabel(label.name)) {
    throw new Skip('The label that was added does not mark a bug fix.');
  }
  return aboutPullRequest(job, pull, { requested: false });
}

// The payload lists no pull request for a fork, and a fork can forge the artifact, so the API is asked.
async function replayedPullRequest(job: Job): Promise<Subject> {
  const run = job.payload.workflow_run;
  if (run?.event !== 'pull_request') throw new Skip('The finished run was not for a pull request.');
  if (!run.head_repository) throw new Skip('The fork that the run came from was deleted.');
  const pulls = await pullRequestsWithHead(job.api, {
    owner: run.head_repository.owner.login,
    branch: run.head_branch,
    repositoryId: run.head_repository.id,
    commit: run.head_sha,
  });
  if (pulls.length === 0)
    throw new Skip('No open or merged pull request has the replayed commit as its head.');
  // A fork can edit the replaying workflow, so the label is checked again here.
  const rule = await bugFixRule(job);
  const pull = pulls.find(rule.matches);
  if (!pull) throw unlabelled(rule);
  return aboutPullRequest(job, pull, { requested: false });
}

async function dispatchedChange(job: Job): Promise<Subject> {
  const { pullRequest, fix: revision, tests } = job.inputs;
  if (pullRequest) return aboutPullRequest(job, await pullRequestOf(job, pullRequest), { requested: true });
  const fix = revision === undefined ? job.commit : await commitOf(job, revision);
  const target = await commitOf(job, `heads/${await defaultBranchOf(job)}`);
  return { fix, target, tests, pull: await pullRequestOfCommit(job.api, fix), requested: true };
}

async function commandedPullRequest(job: Job): Promise<Subject> {
  const { argument } = await commandIn(job);
  const subject = aboutPullRequest(job, await pullRequestOf(job, job.payload.issue?.number ?? 0), {
    requested: true,
  });
  return argument ? { ...subject, tests: [parseTestRequest(argument)] } : subject;
}

function aboutPullRequest(job: Job, pull: PullRequest, { requested }: { requested: boolean }): Subject {
  return { fix: pull.head, target: pull.base, tests: job.inputs.tests, pull, requested };
}

async function pullRequestOf({ api }: Job, number: number): Promise<PullRequest> {
  const pull = await getPullRequest(api, number);
  if (pull) return pull;
  throw new UsageError(`${api.fullName} has no pull request ${number}.`, 'Check the number.');
}

export async function commitOf({ api }: Job, revision: string): Promise<string> {
  const commit = await resolveRevision(api, revision);
  if (commit) return commit;
  throw new UsageError(
    `${api.fullName} has no revision \`${revision}\`.`,
    'Give a pushed commit, branch or tag.',
  );
}

function unlabelled({ described }: BugFixRule): Skip {
  return new Skip(`The pull request has none of the bug-fix labels: ${described}.`);
}
