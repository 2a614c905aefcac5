# Comments on bug-fix pull requests. A fork's pull request gets the job summary only.
name: firstfail

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]

permissions: {}

# The label is part of the group, so adding an unrelated one does not cancel a search.
concurrency:
  group: ${{ github.workflow }}-${{ github.event.number }}-${{ github.event.label.name }}
  cancel-in-progress: true

jobs:
  find:
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
