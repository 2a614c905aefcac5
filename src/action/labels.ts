import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { asList, CONFIG_PATHS, type Config } from '../config/schema.js';
import type { PullRequest } from '../github/pull-requests.js';
import { readDefaultBranchFile } from '../github/repository.js';
import type { Job } from './job.js';

/** What marks a pull request as a bug fix. */
export interface BugFixRule {
  isLabel(name: string): boolean;
  matches(pull: Pick<PullRequest, 'labels' | 'title'>): boolean;
  /** The labels, for a message. */
  described: string;
}

// Such as "bug", "type: bug", "kind/bug", "C-bug" and "PR: Bug Fix", but not "not a bug" or "wontfix".
const USUAL_LABEL =
  /^(?:(?:type|kind|category|is|pr|tag|change|changelog|[cikt])\W+)?(?:bug(?:\W?fix)?|fix|regression|defect)$/i;
const DECORATION = /:\w+:|[^\x20-\x7e]|[[\]]/g;
const FIX_TITLE = /^\s*(?:bug)?fix(?:\([^)]*\))?!?:/i;

/** Reads no history, so that an unlabelled pull request is skipped quickly. */
export async function bugFixRule(job: Job): Promise<BugFixRule> {
  const given = job.inputs.config;
  const file = given.labels !== undefined && given['fix-titles'] !== undefined ? {} : await configOf(job);
  const labels = asList(given.labels ?? file.labels);
  const takesTitles = given['fix-titles'] ?? file['fix-titles'] ?? false;
  const isLabel = (name: string): boolean =>
    labels.length > 0
      ? labels.some((label) => label.toLowerCase() === name.toLowerCase())
      : USUAL_LABEL.test(name.replace(DECORATION, ' ').trim());
  return {
    isLabel,
    matches: (pull) => pull.labels.some(isLabel) || (takesTitles && FIX_TITLE.test(pull.title)),
    described: labels.join(', ') || 'bug, bugfix, bug-fix, fix, regression, and their like',
  };
}

async function configOf(job: Job): Promise<Config> {
  for (const path of CONFIG_PATHS) {
    const text = await configText(job, path);
    if (text !== undefined) return parseConfig(text, path);
  }
  return {};
}

async function configText({ inputs, api }: Job, name: string): Promise<string | undefined> {
  // A publishing job has no checkout.
  if (inputs.mode === 'publish') return readDefaultBranchFile(api, name);
  const path = join(inputs.checkout, name);
  // A pull request could make the file a symbolic link to any file of the runner.
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : undefined;
}
