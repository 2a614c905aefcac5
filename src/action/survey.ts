import * as core from '@actions/core';
import { updateBadgeBranch } from '../github/badge-branch.js';
import { isForbidden } from '../github/failures.js';
import { mergedFixes } from '../github/pull-requests.js';
import { UsageError } from '../model/errors.js';
import { type Survey, surveySchema } from '../model/survey.js';
import { badgeFiles, badgeMarkdown } from '../report/badge.js';
import { renderSurveySummary } from '../report/markdown/survey-report.js';
import { mergeSurveys } from '../shards/merge.js';
import type { SurveyEvent } from '../survey/survey.js';
import { useCheckout } from './checkout.js';
import { defaultBranchOf, type Job } from './job.js';
import { bugFixRule } from './labels.js';
import { info, logProgress, warn } from './log.js';
import { writeSummary } from './outputs.js';
import { joinShards, noResultError, readResultFiles, writeResultFile } from './result-files.js';

/** No fork can start these, or choose what they run. */
const OWN_EVENTS: readonly string[] = ['schedule', 'push', 'workflow_dispatch'];

/** Runs the tests of recent bug fixes in their ancestors. */
export async function runSurvey(job: Job): Promise<void> {
  requireOwnEvent(job);
  const { surveyFixes: count, config, shard, resultFolder } = job.inputs;
  const checkout = await useCheckout(job);
  const labelled = await labelledFixes(job);
  if (labelled.length === 0)
    info('No merged pull request has a bug-fix label, so commit messages are searched.');
  const { survey } = await import('../survey/survey.js');
  const measured = await survey({
    ...checkout,
    head: job.commit,
    fixes: labelled.length > 0 ? labelled : undefined,
    count,
    config,
    shard,
    signal: job.signal,
    onEvent: logSurveyProgress,
  });
  core.setOutput('result-file', writeResultFile(resultFolder, 'survey', measured));
  await deliverSurvey(job, measured);
}

/** Turns what other jobs measured into the badge, and runs none of the repository's code. */
export async function publishSurvey(job: Job): Promise<void> {
  requireOwnEvent(job);
  const { resultFolder } = job.inputs;
  const parts = readResultFiles(resultFolder, 'survey', surveySchema);
  if (parts.length === 0) throw noResultError(resultFolder);
  const measured = joinShards(parts, mergeSurveys);
  if (measured.head !== job.commit) {
    throw new UsageError(
      'The survey is of another commit than this run.',
      'Publish it in the run that made it.',
    );
  }
  core.setOutput('result-file', writeResultFile(resultFolder, 'joined-survey', measured));
  await deliverSurvey(job, measured);
}

function requireOwnEvent({ event }: Job): void {
  if (OWN_EVENTS.includes(event)) return;
  throw new UsageError(
    `A survey does not run on \`${event}\`, where a fork could feed the badge.`,
    `Use one of: ${OWN_EVENTS.join(', ')}.`,
  );
}

async function labelledFixes(job: Job): Promise<string[]> {
  const isFix = (await bugFixRule(job)).matches;
  try {
    const branch = await defaultBranchOf(job);
    return await mergedFixes(job.api, { isFix, branch, head: job.commit, most: job.inputs.surveyFixes });
  } catch (error) {
    if (!isForbidden(error)) throw error;
    warn('The token may not list pull requests. Give the job `pull-requests: read`.');
    return [];
  }
}

async function deliverSurvey(job: Job, measured: Survey): Promise<void> {
  core.setOutput('complete', !measured.interrupted);
  let badge: string | undefined;
  try {
    if (job.inputs.mode !== 'replay') badge = await publishBadge(job, measured);
  } finally {
    await writeSummary(renderSurveySummary(measured, job.place, badge));
  }
}

async function publishBadge(job: Job, measured: Survey): Promise<string | undefined> {
  if (measured.interrupted) return leaveBadge('the survey was cancelled');
  const { badgeBranch: branch } = job.inputs;
  const mainBranch = await defaultBranchOf(job);
  if (job.ref !== `refs/heads/${mainBranch}`) return leaveBadge('this run is not on the default branch');
  if (branch === mainBranch) {
    throw new UsageError(
      'The input `badge-branch` names the default branch.',
      'Give the badge a branch of its own.',
    );
  }
  try {
    const outcome = await updateBadgeBranch(job.api, {
      branch,
      head: measured.head,
      current: badgeFiles(measured),
      archived: { [`runs/${job.runName}.json`]: `${JSON.stringify(measured)}\n` },
    });
    if (outcome === 'archived') leaveBadge('it shows a newer commit');
  } catch (error) {
    if (!isForbidden(error)) throw error;
    warn('The token may not write the badge. Give the job `contents: write`.');
    return undefined;
  }
  // The repository's own address works on Enterprise Server and for readers of a private repository too.
  const markdown = badgeMarkdown(`${job.place.repositoryUrl}/raw/${branch}`);
  info(`To show the badge, paste this into the README: ${markdown}`);
  core.setOutput('badge-markdown', markdown);
  return markdown;
}

function leaveBadge(reason: string): undefined {
  info(`The badge was left as it is, because ${reason}.`);
}

function logSurveyProgress(event: SurveyEvent): void {
  if (event.type !== 'fix-started') logProgress(event);
  else info(`Fix ${event.number} of ${event.of}: ${event.fix.slice(0, 7)} ${event.subject}`);
}
