import {
  downloadStep,
  expression,
  jobSettings,
  passedInputs,
  prepareSteps,
  uploadStep,
  type WorkflowOptions,
} from './steps.js';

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

export function manual(options: WorkflowOptions): string {
  return `# Investigates on request: from the Actions tab, or by commenting /firstfail on a pull request.
name: firstfail manual

on:
  workflow_dispatch:
    inputs:
${SUBJECT_INPUTS}
      exhaustive:
        description: Replay every ancestor
        type: boolean
      doctor:
        description: Only check that firstfail can run the tests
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
${jobSettings({ minutes: 360, permissions: ['contents: read', 'pull-requests: write'] })}
    steps:
${prepareSteps(options)}
      - uses: ${options.actionRef}
        with:
          task: ${expression("inputs.doctor && 'doctor' || 'find'")}
${passedInputs('pull-request', 'fix', 'base', 'tests', 'time-limit', 'exhaustive')}
`;
}

export function matrix(options: WorkflowOptions): string {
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
${jobSettings({ minutes: 360, permissions: ['contents: read', 'pull-requests: read'] })}
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          mode: replay
          shard: ${expression('matrix.shard')}/${expression('strategy.job-total')}
${passedInputs('pull-request', 'fix', 'base', 'tests')}
          time-limit: ${expression("inputs.time-limit || '5h'")}
${uploadStep(options, `firstfail-shard-${expression('matrix.shard')}`)}

  merge:
    needs: replay
    # Runs after a failed shard too, to name what is missing.
    if: ${expression('!cancelled()')}
${jobSettings({ minutes: 15, permissions: ['contents: read', 'pull-requests: write'] })}
    steps:
${downloadStep(options)}
      - uses: ${options.actionRef}
        with:
          mode: publish
${passedInputs('pull-request', 'fix')}
`;
}

export function issues(options: WorkflowOptions): string {
  return `# Runs the script in a /firstfail comment on an issue, and answers with the commit that broke or fixed it.
name: firstfail issues

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  replay:
    # This only saves runner time. firstfail asks the API whether the commenter has write permission.
    if: ${expression("!github.event.issue.pull_request && startsWith(github.event.comment.body, '/firstfail')")}
${jobSettings({ minutes: 60, permissions: ['contents: read'] })}
    steps:
${prepareSteps(options)}
      - id: firstfail
        uses: ${options.actionRef}
        with:
          mode: replay
${uploadStep(options, 'firstfail-result')}

  # This job can write, so never check out or run code in it.
  publish:
    needs: replay
    if: ${expression("!cancelled() && needs.replay.result != 'skipped'")}
${jobSettings({ minutes: 15, permissions: ['contents: read', 'issues: write', 'pull-requests: read'] })}
    steps:
${downloadStep(options)}
      - uses: ${options.actionRef}
        with:
          mode: publish
`;
}
