import { react } from '../github/comment.js';
import { isForbidden } from '../github/failures.js';
import { canWrite } from '../github/repository.js';
import { messageOf } from '../model/errors.js';
import type { Job } from './job.js';
import { info, warn } from './log.js';
import { Skip } from './skip.js';

/** A `/firstfail` comment from someone who may write, as it stood in the event. `argument` is the rest of its first line. */
export async function commandIn(job: Job): Promise<{ argument: string | undefined; body: string }> {
  const { action, comment } = job.payload;
  const body: string = comment?.body ?? '';
  const command = /^\/firstfail(?:[ \t]+(.*))?(?:\r?\n|$)/.exec(body);
  // Others can edit a comment, so only its first text is known to be its author's.
  if (action !== 'created' || !command)
    throw new Skip('This is not a new comment that starts with /firstfail.');
  const login: string = comment?.user.login;
  if (!(await canWrite(job.api, login)))
    throw new Skip(`/firstfail needs write permission, which ${login} lacks.`);
  info(`${login} asked for an investigation.`);
  await acknowledge(job, 'eyes');
  return { argument: command[1]?.trim().replace(/^([`'"])(.*)\1$/, '$2') || undefined, body };
}

/** Tells the author of a `/firstfail` comment, with a reaction, that the run started or failed. */
export async function acknowledge(job: Job, reaction: 'eyes' | 'confused'): Promise<void> {
  const id = job.payload.comment?.id;
  if (job.event !== 'issue_comment' || job.inputs.mode === 'replay' || id === undefined) return;
  try {
    await react(job.api, id, reaction);
  } catch (error) {
    const cure = isForbidden(error) ? 'Give the job `pull-requests: write`.' : messageOf(error);
    warn(`Could not react to the comment. ${cure}`);
  }
}
