import { issues, manual, matrix } from './workflow-templates/on-request.js';
import { forkPublish, forkReplay, oneJob } from './workflow-templates/pull-request.js';
import type { WorkflowOptions } from './workflow-templates/steps.js';
import { survey } from './workflow-templates/survey.js';

export type { WorkflowOptions, WorkflowStep } from './workflow-templates/steps.js';

export const WORKFLOW_KINDS = ['one-job', 'fork-safe', 'manual', 'survey', 'matrix', 'issues'] as const;
export type WorkflowKind = (typeof WORKFLOW_KINDS)[number];

/** `one-job` and `fork-safe` answer the same events, so a repository takes only one of them. */
export const RECOMMENDED_KINDS: readonly WorkflowKind[] = ['fork-safe', 'manual', 'survey', 'matrix'];

export interface WorkflowFile {
  /** From the root of the repository. */
  path: string;
  text: string;
}

/** The workflows that `firstfail init` writes and that examples/workflows shows. */
export function workflowFiles(
  options: WorkflowOptions & { kinds?: readonly WorkflowKind[] },
): WorkflowFile[] {
  return (options.kinds ?? RECOMMENDED_KINDS).flatMap((kind) =>
    Object.entries(TEMPLATES[kind]).map(([name, template]) => ({
      path: `.github/workflows/${name}`,
      text: template(options),
    })),
  );
}

const TEMPLATES: Record<WorkflowKind, Record<string, (options: WorkflowOptions) => string>> = {
  'one-job': { 'firstfail.yml': oneJob },
  'fork-safe': { 'firstfail-replay.yml': forkReplay, 'firstfail-publish.yml': forkPublish },
  manual: { 'firstfail-manual.yml': manual },
  survey: { 'firstfail-survey.yml': survey },
  matrix: { 'firstfail-matrix.yml': matrix },
  issues: { 'firstfail-issues.yml': issues },
};
