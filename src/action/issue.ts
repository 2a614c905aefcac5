import * as core from '@actions/core';
import { postReply } from '../github/comment.js';
import { UsageError } from '../model/errors.js';
import { type HuntResult, resultSchema } from '../model/result.js';
import type { Script } from '../model/script.js';
import { renderComment } from '../report/markdown/hunt-report.js';
import { paragraphs, prose } from '../report/markdown/text.js';
import { useCheckout } from './checkout.js';
import { commandIn } from './command.js';
import { report } from './deliver.js';
import type { Job } from './job.js';
import { logProgress } from './log.js';
import { readResultFiles, withinSizeLimit, writeResultFile } from './result-files.js';
import { Skip } from './skip.js';
import { commitOf } from './subject.js';

interface ScriptRequest {
  script: Script;
  /** The commit of the release that the command names. */
  release: string | undefined;
}

const NAME_A_RELEASE =
  'If it fails in a release, write `/firstfail` and the tag of that release to find the commit that fixed it.';

export function isAboutIssue({ event, payload }: Job): boolean {
  return event === 'issue_comment' && !payload.issue?.pull_request;
}

/** Runs the script of a `/firstfail` comment on an issue. It writes nothing to GitHub. */
export async function replayIssue(job: Job): Promise<void> {
  if (job.inputs.mode !== 'replay') {
    throw new Skip(
      'This is an issue, and its script runs only in a job that cannot write. Use `firstfail init --workflows issues`.',
    );
  }
  const request = await requestIn(job);
  if (request instanceof UsageError) throw new Skip(request.message);
  const { script, release } = request;
  const { findFix, hunt } = await import('../hunt/hunt.js');
  const options = {
    ...(await useCheckout(job)),
    script,
    config: job.inputs.config,
    signal: job.signal,
    onEvent: logProgress,
  };
  const atTip = await hunt({ ...options, bad: job.commit });
  const result =
    release && passes(atTip) ? await findFix({ ...options, bad: release, good: job.commit }) : atTip;
  core.setOutput('result-file', writeResultFile(job.inputs.resultFolder, 'result', withinSizeLimit(result)));
  await report(job, result, false);
}

/** Answers on the issue, with what the other job found or with why it ran nothing. */
export async function publishIssue(job: Job): Promise<void> {
  const request = await requestIn(job);
  const [found] = readResultFiles(job.inputs.resultFolder, 'result', resultSchema);
  let markdown = paragraphs(
    '### firstfail',
    `The script could not be run. The [workflow run](${job.place.runUrl}) says why.`,
  );
  if (request instanceof UsageError)
    markdown = paragraphs('### firstfail', `Nothing was run. ${prose(request.message, 500)}`);
  else if (found) {
    const { content: result } = found;
    if (result.fix !== job.commit)
      throw new UsageError(
        'The result is not for the commit of this run.',
        'Publish only the artifact of the same run.',
      );
    const place = await report(job, result, false);
    markdown = paragraphs(renderComment(result, place), !request.release && passes(result) && NAME_A_RELEASE);
  }
  if (job.inputs.comment)
    core.setOutput('comment-url', await postReply(job.api, job.payload.issue?.number ?? 0, markdown));
}

/** Resolves with an error that the commenter can put right. */
async function requestIn(job: Job): Promise<ScriptRequest | UsageError> {
  const { argument, body } = await commandIn(job);
  const { fencedScriptIn } = await import('./fenced-script.js');
  try {
    return { script: fencedScriptIn(body), release: argument && (await commitOf(job, argument)) };
  } catch (error) {
    if (error instanceof UsageError) return error;
    throw error;
  }
}

function passes({ findings }: HuntResult): boolean {
  return findings.length > 0 && findings.every(({ verdict }) => verdict === 'not-reproduced');
}
