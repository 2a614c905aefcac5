import * as core from '@actions/core';
import type { HuntResult } from '../model/result.js';

// A job's outputs may total 1 MB.
const MAX_COMMITS = 1000;

/** Outputs hold only commit ids and fixed words, so a later step can safely put them in a shell command. */
export function setFindingOutputs({ findings }: HuntResult): void {
  const [first] = findings;
  core.setOutput('verdict', first?.verdict ?? '');
  core.setOutput('culprit', findings.find(({ verdict }) => verdict === 'culprit')?.commits[0] ?? '');
  core.setOutput('commits', first?.commits.slice(0, MAX_COMMITS).join(' ') ?? '');
  core.setOutput(
    'complete',
    findings.every(({ complete }) => complete),
  );
}

export async function writeSummary(markdown: string): Promise<void> {
  // Other forges that run Actions may have no job summary.
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown, true).write();
}
