# Runs the script in a /firstfail comment on an issue, and answers with the commit that broke or fixed it.
name: firstfail issues

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  replay:
    # This only saves runner time. firstfail asks the API whether the commenter has write permission.
    if: ${{ !github.event.issue.pull_request && startsWith(github.event.comment.body, '/firstfail') }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
          package-manager-cache: false
      - id: firstfail
        uses: YOUR-ACCOUNT/firstfail@main
        with:
          mode: replay
      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@v7
        with:
          name: firstfail-result
          path: ${{ steps.firstfail.outputs.result-file }}
          retention-days: 7

  # This job can write, so never check out or run code in it.
  publish:
    needs: replay
    if: ${{ !cancelled() && needs.replay.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      issues: write
      pull-requests: read
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${{ runner.temp }}/firstfail
      - uses: YOUR-ACCOUNT/firstfail@main
        with:
          mode: publish
