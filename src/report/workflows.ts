import { stringify } from 'yaml';

export const WORKFLOW_KINDS = ['one-job', 'fork-safe', 'manual', 'survey', 'matrix'] as const;
export type WorkflowKind = (typeof WORKFLOW_KINDS)[number];

/** `one-job` and `fork-safe` answer the same events, so a repository takes only one of them. */
export const RECOMMENDED_KINDS: readonly WorkflowKind[] = ['fork-safe', 'manual', 'survey', 'matrix'];

export interface WorkflowStep {
  name?: string;
  uses?: string;
  run?: string;
  with?: Record<string, string | number | boolean>;
}

export interface WorkflowOptions {
  /** Steps that put the project's toolchain on PATH. They go between the checkout and firstfail. */
  toolchainSteps: readonly WorkflowStep[];
  /** Such as `firstfail/firstfail@v0`. */
  actionRef: string;
  defaultBranch: string;
  kinds?: readonly WorkflowKind[];
}

export interface WorkflowFile {
  /** From the root of the repository. */
  path: string;
  text: string;
}

/** The workflows that `firstfail init` writes and that examples/workflows shows. */
export function workflowFiles(options: WorkflowOptions): WorkflowFile[] {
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
};

const REPLAY_WORKFLOW = 'firstfail replay';

function expression(source: string): string {
  return `\${{ ${source} }}`;
}

function passedInputs(...names: string[]): string {
  return names.map((name) => `          ${name}: ${expression(`inputs.${name}`)}`).join('\n');
}

function prepareSteps({ toolchainSteps }: WorkflowOptions): string {
  const checkout = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
  return stringify([checkout, ...toolchainSteps], { lineWidth: 0 })
    .trimEnd()
    .replace(/^(?=.)/gm, '      ');
}

function uploadStep(name: string): string {
  return `      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@v7
        with:
          name: ${name}
          path: ${expression('steps.firstfail.outputs.result-file')}
          retention-days: 7`;
}

const DOWNLOAD_STEP = `      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${expression('runner.temp')}/firstfail`;

const PULL_REQUEST_TRIGGER = `on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]

permissions: {}

# The label is part of the group, so adding an unrelated one does not cancel a search.
concurrency:
  group: ${expression('github.workflow')}-${expression('github.event.number')}-${expression('github.event.label.name')}
  cancel-in-progress: true`;

const SUBJECT_INPUTS = `      pull-request:
        description: Number of the pull request, open or merged
      fix:
        description: Or the commit, branch or tag of the fix
      base:
        description: The commit before the fix (optional)
      tests:
        description: FILE or FILE::NAME (optional)
      time-limit:
        description: When to give the best answer so far, such as 45m (optional)`;

function oneJob(options: WorkflowOptions): string {
  return `# Comments on bug-fix pull requests. A fork's pull request gets the job summary only.
name: firstfail

${PULL_REQUEST_TRIGGER}

jobs:
  find:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: write
    steps:
${prepareSteps(options)}
      - uses: ${options.actionRef}
`;
}

function forkReplay(options: WorkflowOptions): string {
  return `# Runs the pull request's code with a read-only token. firstfail-publish.yml posts the result.
name: ${REPLAY_WORKFLOW}

${PULL_REQUEST_TRIGGER}

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          mode: replay
${uploadStep('firstfail-result')}
`;
}

function forkPublish({ actionRef }: WorkflowOptions): string {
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
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      contents: read
      pull-requests: write
    steps:
${DOWNLOAD_STEP}
          run-id: ${expression('github.event.workflow_run.id')}
          github-token: ${expression('github.token')}
      - uses: ${actionRef}
        with:
          mode: publish
`;
}

function manual(options: WorkflowOptions): string {
  return `# Investigates on request: from the Actions tab, or by commenting /firstfail on a pull request.
name: firstfail manual

on:
  workflow_dispatch:
    inputs:
${SUBJECT_INPUTS}
      exhaustive:
        description: Replay every ancestor
        type: boolean
  issue_comment:
    types: [created]

permissions: {}

jobs:
  find:
    # This only saves runner time. firstfail asks the API whether the commenter has write permission.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/firstfail'))
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions:
      contents: read
      pull-requests: write
    steps:
${prepareSteps(options)}
      - uses: ${options.actionRef}
        with:
${passedInputs('pull-request', 'fix', 'base', 'tests', 'time-limit', 'exhaustive')}
`;
}

function survey(options: WorkflowOptions): string {
  return `# Measures how far the tests of recent bug fixes travel, and keeps the badge on its own branch.
name: firstfail survey

on:
  schedule:
    - cron: "17 3 * * 1"
  push:
    branches: [${JSON.stringify(options.defaultBranch)}]
    paths: [.github/workflows/firstfail-survey.yml]
  workflow_dispatch:

permissions: {}

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pull-requests: read
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          task: survey
          mode: replay
          time-limit: 1h
${uploadStep('firstfail-survey')}

  badge:
    needs: replay
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
${DOWNLOAD_STEP}
      - uses: ${options.actionRef}
        with:
          task: survey
          mode: publish
`;
}

function matrix(options: WorkflowOptions): string {
  return `# Replays every ancestor of one fix, spread over several runners, and joins the parts.
name: firstfail matrix

on:
  workflow_dispatch:
    inputs:
${SUBJECT_INPUTS}

permissions: {}

jobs:
  replay:
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions:
      contents: read
      pull-requests: read
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          mode: replay
          shard: ${expression('matrix.shard')}/${expression('strategy.job-total')}
${passedInputs('pull-request', 'fix', 'base', 'tests')}
          time-limit: ${expression("inputs.time-limit || '5h'")}
${uploadStep(`firstfail-shard-${expression('matrix.shard')}`)}

  merge:
    needs: replay
    # Runs after a failed shard too, to name what is missing.
    if: ${expression('!cancelled()')}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    steps:
${DOWNLOAD_STEP}
      - uses: ${options.actionRef}
        with:
          mode: publish
${passedInputs('pull-request', 'fix')}
`;
}
