# Replays every ancestor of one fix, spread over several runners, and joins the parts.
name: firstfail matrix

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
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          pull-request: ${{ inputs.pull-request }}
          fix: ${{ inputs.fix }}
          base: ${{ inputs.base }}
          tests: ${{ inputs.tests }}
          time-limit: ${{ inputs.time-limit || '5h' }}
      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@v7
        with:
          name: firstfail-shard-${{ matrix.shard }}
          path: ${{ steps.firstfail.outputs.result-file }}
          retention-days: 7

  merge:
    needs: replay
    # Runs after a failed shard too, to name what is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${{ runner.temp }}/firstfail
      - uses: YOUR-ACCOUNT/firstfail@main
        with:
          mode: publish
          pull-request: ${{ inputs.pull-request }}
          fix: ${{ inputs.fix }}
