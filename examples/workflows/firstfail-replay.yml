# Runs the pull request's code with a read-only token. firstfail-publish.yml posts the result.
name: firstfail replay

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]

permissions: {}

# The label is part of the group, so adding an unrelated one does not cancel a search.
concurrency:
  group: ${{ github.workflow }}-${{ github.event.number }}-${{ github.event.label.name }}
  cancel-in-progress: true

jobs:
  replay:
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
