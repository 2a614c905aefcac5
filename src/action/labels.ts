import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '../config/parse.js';
import { asList, CONFIG_PATH, DEFAULT_LABELS } from '../config/schema.js';
import { readDefaultBranchFile } from '../github/repository.js';
import type { Job } from './job.js';

/** The labels that mark a bug fix. Reads no history, so that an unlabelled pull request is skipped quickly. */
export async function bugFixLabels(job: Job): Promise<readonly string[]> {
  const labels = job.inputs.config.labels ?? parseConfig((await configText(job)) ?? '').labels;
  return labels === undefined ? DEFAULT_LABELS : asList(labels);
}

async function configText({ inputs, api }: Job): Promise<string | undefined> {
  // A publishing job has no checkout.
  if (inputs.mode === 'publish') return readDefaultBranchFile(api, CONFIG_PATH);
  const path = join(inputs.checkout, CONFIG_PATH);
  // A pull request could make the file a symbolic link to any file of the runner.
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : undefined;
}
