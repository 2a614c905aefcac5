import {
  downloadFromFinishedRun,
  expression,
  jobSettings,
  prepareSteps,
  uploadStep,
  type WorkflowOptions,
} from './steps.js';

const REPLAY_WORKFLOW = 'firstfail replay';

const FIX_TITLES = '\n          fix-titles: true';

const PULL_REQUEST_TRIGGER = `on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]

permissions: {}

# The label is part of the group, so adding an unrelated one does not cancel a search.
concurrency:
  group: ${expression('github.workflow')}-${expression('github.event.number')}-${expression('github.event.label.name')}
  cancel-in-progress: true`;

export function oneJob(options: WorkflowOptions): string {
  return `# Comments on bug-fix pull requests. A fork's pull request gets the job summary only.
name: firstfail

${PULL_REQUEST_TRIGGER}

jobs:
  find:
${jobSettings({ minutes: 60, permissions: ['contents: read', 'pull-requests: write'] })}
    steps:
${prepareSteps(options)}
      - uses: ${options.actionRef}${options.fixTitles ? `\n        with:${FIX_TITLES}` : ''}
`;
}

export function forkReplay(options: WorkflowOptions): string {
  return `# Runs the pull request's code with a read-only token. firstfail-publish.yml posts the result.
name: ${REPLAY_WORKFLOW}

${PULL_REQUEST_TRIGGER}

jobs:
  replay:
${jobSettings({ minutes: 60, permissions: ['contents: read'] })}
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          mode: replay${options.fixTitles ? FIX_TITLES : ''}
${uploadStep(options, 'firstfail-result')}
`;
}

export function forkPublish(options: WorkflowOptions): string {
  const { actionRef, fixTitles } = options;
  return `# Posts the result of firstfail-replay.yml. This job can write, so never check out or run code in it.
name: firstfail publish

on:
  workflow_run:
    workflows: [${REPLAY_WORKFLOW}]
    types: [completed]

permissions: {}

jobs:
  publish:
    if: github.event.workflow_run.event == 'pull_request'
${jobSettings({ minutes: 15, permissions: ['actions: read', 'contents: read', 'pull-requests: write'] })}
    steps:
${downloadFromFinishedRun(options)}
      - uses: ${actionRef}
        with:
          mode: publish${fixTitles ? FIX_TITLES : ''}
`;
}
