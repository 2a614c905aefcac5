# Posts the result of firstfail-replay.yml. This job can write, so never check out or run code in it.
name: firstfail publish

on:
  workflow_run:
    workflows: [firstfail replay]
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
      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${{ runner.temp }}/firstfail
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: YOUR-ACCOUNT/firstfail@main
        with:
          mode: publish
