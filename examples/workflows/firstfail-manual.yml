# Investigates on request: from the Actions tab, or by commenting /firstfail on a pull request.
name: firstfail manual

on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: Number of the pull request, open or merged
      fix:
        description: Or the commit, branch or tag of the fix
      base:
        description: The commit before the fix (optional)
      tests:
        description: FILE or FILE::NAME (optional)
      time-limit:
        description: When to give the best answer so far, such as 45m (optional)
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
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
          package-manager-cache: false
      - uses: YOUR-ACCOUNT/firstfail@main
        with:
          task: ${{ inputs.doctor && 'doctor' || 'find' }}
          pull-request: ${{ inputs.pull-request }}
          fix: ${{ inputs.fix }}
          base: ${{ inputs.base }}
          tests: ${{ inputs.tests }}
          time-limit: ${{ inputs.time-limit }}
          exhaustive: ${{ inputs.exhaustive }}
