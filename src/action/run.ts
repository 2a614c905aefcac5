import * as core from '@actions/core';
import { isForbidden, statusOf } from '../github/failures.js';
import { asMachineError, MachineError, messageOf, UsageError } from '../model/errors.js';
import { runDoctor } from './doctor.js';
import { find, publishFindings } from './find.js';
import { isAboutIssue, publishIssue, replayIssue } from './issue.js';
import { currentJob } from './job.js';
import { fail, info } from './log.js';
import { Skip } from './skip.js';
import { publishSurvey, runSurvey } from './survey.js';

const TASKS = {
  find: { replay: find, publish: publishFindings },
  survey: { replay: runSurvey, publish: publishSurvey },
  issue: { replay: replayIssue, publish: publishIssue },
  doctor: { replay: runDoctor, publish: runDoctor },
} as const;

export async function run(): Promise<void> {
  // The runner sends SIGINT, SIGTERM 7.5 s later, and kills 2.5 s after that. We use that time to report.
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancellation.abort());
  try {
    const job = currentJob(cancellation.signal);
    const { mode } = job.inputs;
    const task = job.inputs.task === 'find' && isAboutIssue(job) ? 'issue' : job.inputs.task;
    await TASKS[task][mode === 'publish' ? 'publish' : 'replay'](job);
  } catch (error) {
    if (error instanceof Skip) {
      info(`Nothing to do. ${error.message}`);
      core.setOutput('skipped', error.message);
    } else {
      fail(explain(asMachineError(error)));
    }
  }
}

function explain(error: unknown): string {
  if (error instanceof UsageError || error instanceof MachineError) return error.message;
  const status = statusOf(error);
  if (status === undefined) return (error instanceof Error && error.stack) || messageOf(error);
  const cure =
    isForbidden(error) || status === 401
      ? "Check the `github-token` input and the job's `permissions`."
      : 'Run the job again later.';
  return `GitHub's API failed with status ${status} (${messageOf(error).slice(0, 300)}). ${cure}`;
}
