import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { Api } from '../github/api.js';
import { defaultBranch } from '../github/repository.js';
import type { LinkContext } from '../report/markdown/links.js';
import { type Inputs, readInputs } from './inputs.js';
import { info } from './log.js';

/** What every part of the Action needs to know about this run. */
export interface Job {
  event: string;
  payload: typeof context.payload;
  /** The commit and the ref that the workflow runs on. */
  commit: string;
  ref: string;
  /** Differs between the runs of a repository, and between attempts of one run. */
  runName: string;
  inputs: Inputs;
  api: Api;
  place: LinkContext;
  /** Aborts when the runner cancels the job. */
  signal: AbortSignal;
}

export function currentJob(signal: AbortSignal): Job {
  const inputs = readInputs(context.eventName);
  const { owner, repo } = context.repo;
  const repositoryUrl = `${context.serverUrl}/${owner}/${repo}`;
  return {
    event: context.eventName,
    payload: context.payload,
    commit: context.sha,
    ref: context.ref,
    runName: `${context.runId}-${context.runAttempt || 1}`,
    inputs,
    api: new Api({
      token: inputs.token,
      apiUrl: context.apiUrl,
      repository: { owner, repo },
      // Unlike Node's own, the toolkit's fetch goes through a self-hosted runner's proxy.
      fetch: defaults.request?.fetch,
      signal,
      onWait: info,
    }),
    place: {
      repositoryUrl,
      runUrl: `${repositoryUrl}/actions/runs/${context.runId}`,
      ownPackage: ownPackage(),
    },
    signal,
  };
}

/** A `schedule` payload may not describe the repository. */
export async function defaultBranchOf(job: Job): Promise<string> {
  return job.payload.repository?.default_branch ?? (await defaultBranch(job.api));
}

/** Undefined for an Action that is used by its path. */
function ownPackage(): string | undefined {
  const source = `${process.env.GITHUB_ACTION_REPOSITORY}#${process.env.GITHUB_ACTION_REF}`;
  if (!process.env.GITHUB_ACTION_REF || !/^[\w.-]+\/[\w.-]+#[\w./-]+$/.test(source)) return undefined;
  const { serverUrl } = context;
  return serverUrl === 'https://github.com'
    ? `github:${source}`
    : `git+${serverUrl}/${source.replace('#', '.git#')}`;
}
