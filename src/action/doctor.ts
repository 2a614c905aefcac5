import * as core from '@actions/core';
import picocolors from 'picocolors';
import { UsageError } from '../model/errors.js';
import { diagnosisSummary, renderDiagnosis } from '../report/diagnosis.js';
import { useCheckout } from './checkout.js';
import type { Job } from './job.js';
import { fail, info, logProgress } from './log.js';
import { writeSummary } from './outputs.js';
import { writeInto } from './result-files.js';

// Under these, the checkout is the repository's own code, or runs with no privileges.
const SAFE_EVENTS: readonly string[] = ['workflow_dispatch', 'push', 'schedule', 'pull_request'];

/** Checks the set-up on the runner, and fails the step unless it is ready. */
export async function runDoctor(job: Job): Promise<void> {
  if (!SAFE_EVENTS.includes(job.event))
    throw new UsageError(
      `\`task: doctor\` does not run on \`${job.event}\`.`,
      `Use one of: ${SAFE_EVENTS.join(', ')}.`,
    );
  const { doctor } = await import('../doctor/doctor.js');
  const diagnosis = await doctor({
    ...(await useCheckout(job)),
    config: job.inputs.config,
    signal: job.signal,
    onEvent: logProgress,
  });
  const colors = picocolors.createColors(false);
  info(renderDiagnosis(diagnosis, colors));
  core.setOutput(
    'result-file',
    writeInto(job.inputs.resultFolder, 'diagnosis.json', JSON.stringify(diagnosis)),
  );
  await writeSummary(diagnosisSummary(diagnosis, colors));
  if (!diagnosis.ready) fail('firstfail is not ready. The job summary says why.');
}
