import * as core from '@actions/core';
import { type Delivery, postAnswer, tokenLogin } from '../github/comment.js';
import { isForbidden } from '../github/failures.js';
import { type PullRequest, pullRequestOfCommit } from '../github/pull-requests.js';
import { messageOf } from '../model/errors.js';
import type { HuntResult } from '../model/result.js';
import { strengthsOf } from '../mutation/totals.js';
import { renderComment, renderSummary } from '../report/markdown/hunt-report.js';
import type { LinkContext } from '../report/markdown/links.js';
import { verdictSentence } from '../report/verdict-sentence.js';
import type { Job } from './job.js';
import { info, warn } from './log.js';
import { setFindingOutputs, writeSummary } from './outputs.js';
import { writeInto } from './result-files.js';
import type { Subject } from './subject.js';

const MAX_LOOKUPS = 10;
const MAX_LOGGED_FINDINGS = 100;

/** Sends a result to the log, the outputs, the summary and the pull request. The comment is last, as it can fail. */
export async function deliver(job: Job, result: HuntResult, { pull }: Subject): Promise<void> {
  const place = await report(job, result, pull?.fromFork && !pull.merged);
  if (pull && job.inputs.comment && job.inputs.mode !== 'replay') await comment(job, result, pull, place);
}

/** Writes the log, the outputs and the summary. Resolves with what a comment needs for its links. */
export async function report(
  job: Job,
  result: HuntResult,
  fromFork: boolean | undefined,
): Promise<LinkContext> {
  for (const finding of result.findings.slice(0, MAX_LOGGED_FINDINGS)) {
    info(verdictSentence(finding, result, (id) => id.slice(0, 7)));
  }
  setFindingOutputs(result);
  const strengths = strengthsOf(result);
  if (strengths.length > 0) {
    // It needs the table of languages, which a run with nothing to do must not load.
    const { mutationReport } = await import('../report/mutation-report.js');
    const path = writeInto(job.inputs.resultFolder, 'mutation-report.json', mutationReport(strengths));
    core.setOutput('mutation-report', path);
  }
  const place: LinkContext = {
    ...job.place,
    pullRequests: await pullRequestsOfCulprits(job, result),
    fromFork,
  };
  await writeSummary(renderSummary(result, place));
  return place;
}

async function pullRequestsOfCulprits(job: Job, { findings }: HuntResult): Promise<Map<string, number>> {
  const likeliest = findings.flatMap(({ commits }) => commits.slice(0, 1));
  const others = findings.flatMap(({ commits }) => commits.slice(1, MAX_LOOKUPS));
  const numbers = new Map<string, number>();
  try {
    for (const commit of [...new Set([...likeliest, ...others])].slice(0, MAX_LOOKUPS)) {
      // A cancelled job has a few seconds left, and the comment needs them.
      if (job.signal.aborted) break;
      const pull = await pullRequestOfCommit(job.api, commit);
      if (pull?.merged) numbers.set(commit, pull.number);
    }
  } catch (error) {
    warn(`Could not look up the pull requests of the commits found: ${messageOf(error)}`);
  }
  return numbers;
}

async function comment(
  { api, inputs }: Job,
  result: HuntResult,
  pull: PullRequest,
  place: LinkContext,
): Promise<void> {
  try {
    const author = inputs.commentAuthor ?? (await tokenLogin(api));
    const delivery = await postAnswer(api, {
      pullRequest: pull.number,
      head: pull.head,
      complete: result.findings.every(({ complete }) => complete),
      markdown: renderComment(result, place),
      author,
    });
    reportDelivery(delivery, author);
  } catch (error) {
    if (!isForbidden(error)) throw error;
    const cure = place.fromFork
      ? "A fork's token is read-only: `firstfail init` writes workflows that comment from a second job."
      : 'Give the job `pull-requests: write`.';
    warn(`The token may not comment, so the answer is in the job summary only. ${cure}`);
  }
}

function reportDelivery(delivery: Delivery, expectedAuthor: string): void {
  if (!('url' in delivery)) {
    const reason =
      delivery.status === 'outdated' ? 'the pull request has a newer push' : 'it holds a finished search';
    info(`The comment was left alone, because ${reason}.`);
    return;
  }
  info(`Comment ${delivery.status}: ${delivery.url}`);
  core.setOutput('comment-url', delivery.url);
  if (delivery.author.toLowerCase() !== expectedAuthor.toLowerCase()) {
    warn(
      `The next run will not recognise this comment. Set the input \`comment-author: ${delivery.author}\`.`,
    );
  }
}
